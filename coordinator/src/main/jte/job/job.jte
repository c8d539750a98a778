@import io.sharerate.coordinator.job.CatalogChange
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.report.ChunkReport
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.report.Timeline
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param JobView view
@param ProblemReport.Problems problems
@param List<CatalogChange> changes
@param List<Timeline> timelines
@param List<ChunkReport.PartnerChunks> chunks
!{Job job = view.job();}
@template.job.frame(ui, view, "overview", live = true, body = @`
  @template.job.verdict(ui, view, problems)
  @template.job.otherMonths(ui, view)
  @template.edit.ofJob(ui, view)
  <section class="card">
    @template.job.progress(ui, view)
    @if(!changes.isEmpty())
      @template.job.counts(ui, view)
    @endif
  </section>
  @if(problems != null && !problems.causes().isEmpty() && !(job.kind().isEdit() && job.errors() > 0))
    <section class="card">
      <header><h2>${ui.t("problems.byCause")}</h2><a href="/jobs/${job.id()}/problems">${ui.t("seeAll")}</a></header>
      @template.part.table(ui, "severity cause #count example", rows = @`
        @for(var count : problems.causes())
          <tr>
            <td>@template.part.badge(ui, "severity", count.cause().severity())</td>
            <td class="nowrap"><a href="/jobs/${job.id()}/problems?cause=${count.cause()}">${count.label()}</a></td>
            @template.part.count(ui, count.count())
            <td>${problems.items().stream().filter(item -> item.cause() == count.cause()).findFirst().map(ProblemReport.Item::message).orElse("")}</td>
          </tr>
        @endfor
      `)
    </section>
  @endif
  @if(problems != null && !job.kind().isEdit())
    @template.job.reading(ui, view, problems)
    @template.job.leftOut(ui, problems.leftOut())
  @endif
  @if(!changes.isEmpty())
    <div class="${chunks.isEmpty() ? null : "halves"}">
      <section class="card">
        <header><h2>${ui.t(job.endedUnapplied() ? "job.changes.unapplied" : "job.changes")}</h2></header>
        @template.part.table(ui, "partner right #added #changed #removed #unchanged", rows = @`
          @for(CatalogChange change : changes)
            <tr>
              <td>${change.partner()}@if(change.baseMonth() != null)<small>${ui.t("job.base", change.baseMonth(), change.missing())}</small>@endif</td>
              <td class="nowrap">${ui.t("right." + change.rightType())}</td>
              @template.part.count(ui, change.splits().added())
              @template.part.count(ui, change.splits().changed())
              @template.part.count(ui, change.splits().removed())
              @template.part.count(ui, change.splits().unchanged())
            </tr>
          @endfor
        `, tall = true)
      </section>
      @if(!chunks.isEmpty())
        <section class="card">
          <header><h2>${ui.t("job.chunks")}</h2></header>
          @template.part.table(ui, "partner progress #chunks #failed #written", rows = @`
            @for(var partner : chunks)
              <tr>
                <td>${partner.partner()}</td>
                <td><progress max="${partner.chunks()}" value="${partner.done()}" aria-label="${partner.partner()}"></progress></td>
                <td class="n">${ui.n(partner.done())} / ${ui.n(partner.chunks())}</td>
                <td class="${partner.failed() > 0 ? "n wrong" : "n muted"}">${ui.n(partner.failed())}</td>
                @template.part.count(ui, partner.rows())
              </tr>
            @endfor
          `, tall = true)
        </section>
      @endif
    </div>
  @endif
  @for(Timeline timeline : timelines)
    @template.job.timeline(ui, timeline)
  @endfor
  @template.job.executions(ui, job, view.executions())
  @template.job.request(ui, view)
`)
