@import io.sharerate.coordinator.job.SplitCounts
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobStatus
@param Ui ui
@param JobView view
!{SplitCounts splits = view.job().splits();}
@if(view.job().status() == JobStatus.ABANDONED)
  <footer>${ui.t("job.unapplied", splits.added(), splits.changed(), splits.removed())}</footer>
@else
  <dl class="stats">
    @template.part.stat(ui.t("column.added"), ui.n(splits.added()))
    @template.part.stat(ui.t("column.changed"), ui.n(splits.changed()))
    @template.part.stat(ui.t("column.removed"), ui.n(splits.removed()), tone = splits.removed() > 0 ? "off" : null)
    @template.part.stat(ui.t("column.unchanged"), ui.n(splits.unchanged()), tone = "muted")
    @if(view.job().skipped() > 0)
      @template.part.stat(ui.t("column.skipped"), ui.n(view.job().skipped()), tone = "off")
    @endif
  </dl>
@endif
@if(!view.baseMonths().isEmpty())
  <footer>${ui.t("job.againstBase", ui.months(view.baseMonths()))}</footer>
@endif
