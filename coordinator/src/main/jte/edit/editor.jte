@import io.sharerate.coordinator.job.JobRequest
@import io.sharerate.coordinator.job.SplitEdit
@import io.sharerate.coordinator.job.SplitEdit.TypedLine
@import io.sharerate.coordinator.report.EditReport
@import io.sharerate.coordinator.report.Overview
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param Overview.Summary month
@param EditReport.EditableSplit split
@param JobRequest earlier
!{String base = "/months/" + month.month();}
!{SplitEdit typed = earlier == null ? null : earlier.source().edit();}
!{TypedLine blank = new TypedLine(null, null, null, null, null, null);}
!{List<TypedLine> lines = typed != null ? typed.lines() : split.lines().stream().map(line -> new TypedLine(line.role(), line.holder(), line.holderName(), line.share(), line.startDate(), line.endDate())).toList();}
@template.layout(ui, ui.t("edit.title", split.trackId()), section = "months", body = @`
  @template.part.crumb(ui, month.month())
  <header class="head">
    <div>
      <h1>${ui.t("edit.title", split.trackId())} <span class="muted">${split.title()}</span></h1>
      <p>${split.partner()} · ${ui.t("right." + split.rightType())} · ${ui.t("edit.lead")}</p>
    </div>
  </header>
  <div class="stack">
    @if(month.closed())
      <p class="notice warn">${ui.t("month.closed", month.closedRevision())}</p>
    @endif
    @if(split.baseMonth() != null)
      <p class="notice">${ui.t("edit.fromBase", month.month(), split.baseMonth())}</p>
    @endif
    @if(split.lines().isEmpty())
      <p class="notice warn">${ui.t("edit.newSplit")}</p>
    @endif
    <section class="card pad">
      @template.part.form(ui, base + "/edit", body = @`
        <input type="hidden" name="partner" value="${split.partner()}">
        <input type="hidden" name="track" value="${split.trackId()}">
        <input type="hidden" name="right" value="${split.rightType()}">
        <input type="hidden" name="version" value="${typed == null || typed.version() == null ? split.version() : typed.version()}">
        @if(split.lines().isEmpty())
          <div class="grid">@template.part.field(ui, "title", value = typed == null ? null : typed.title())</div>
        @endif
        <div class="stack" id="lines" data-first="${month.month().atDay(1).toString()}" data-days="${month.month().lengthOfMonth()}">
          @for(TypedLine line : lines.isEmpty() ? List.of(blank) : lines)
            @template.edit.line(ui, line)
          @endfor
        </div>
        <template id="blank-line">@template.edit.line(ui, blank)</template>
        <div class="buttons">
          <button type="button" id="add-line">${ui.t("edit.addLine")}</button>
          <strong>${ui.t("column.total")}</strong> <output id="total"></output>
        </div>
        @template.part.options(ui, request = earlier, noteWords = "editNote")
      `, submit = ui.t("edit.submit"), cancel = base + "/edits", allowed = !month.closed())
    </section>
    @if(split.edit() != null)
      <section class="card">
        <header><h2>${ui.t("edit.standing")}</h2></header>
        @template.edit.standing(ui, List.of(split.edit()), month.month(), changeable = false)
      </section>
    @endif
  </div>
`)
