@import io.sharerate.coordinator.report.ChunkReport
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.request.FailureReason
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.ChunkStatus
@import java.util.Map
@import java.util.Set
@param Ui ui
@param JobView view
@param Page<ChunkReport.Chunk> chunks
@param Set<Integer> replayable
@param Paging paging
!{String base = "/jobs/" + view.job().id();}
@template.job.frame(ui, view, "chunks", live = true, body = @`
  <section class="card">
    <nav class="chips" aria-label="${ui.t("field.status")}">
      @template.part.tab(base + "/chunks", ui.t("all"), ui.parameter("status").isEmpty())
      @for(ChunkStatus status : ChunkStatus.values())
        @template.part.tab(base + "/chunks?status=" + status, ui.t("chunk." + status), ui.parameter("status").equals(status.name()))
      @endfor
    </nav>
    @template.part.table(ui, "#chunk step partner status #splits #lines #attempts worker #took lastError actions", rows = @`
      @for(var chunk : chunks.items())
        <tr>
          <td class="n">${chunk.n()}</td>
          <td class="nowrap">${ui.t("step." + chunk.step())}</td>
          <td>${chunk.partner()}</td>
          <td>@template.part.badge(ui, "chunk", chunk.status())</td>
          @template.part.count(ui, chunk.splits())
          @template.part.count(ui, chunk.lines())
          @template.part.count(ui, chunk.attempts())
          <td>${chunk.worker()}</td>
          <td class="n">@if(chunk.millis() != null)${ui.t("unit.millis", chunk.millis())}@endif</td>
          <td>@template.part.reason(ui, FailureReason.read(chunk.lastError()))</td>
          <td class="actions">
            @if(replayable.contains(chunk.n()))
              @template.part.button(ui, base + "/replay", ui.t("action.replayOne"), style = "link", values = Map.of("chunk", chunk.n()))
            @elseif(chunk.status() == ChunkStatus.DEAD && !replayable.isEmpty())
              <span class="muted">${ui.t("chunks.noLetter")}</span>
            @endif
          </td>
        </tr>
      @endfor
    `, empty = chunks.items().isEmpty() ? "chunks.none" : null)
    @template.part.pager(ui, paging, chunks.items().size(), total = chunks.total())
  </section>
`)
