@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.SplitCounts
@import io.sharerate.coordinator.report.JobView
@param Ui ui
@param JobView view
!{SplitCounts splits = view.job().splits();}
<dl class="stats">
  @template.part.stat(ui.t("column.added"), ui.n(splits.added()))
  @template.part.stat(ui.t("column.changed"), ui.n(splits.changed()))
  @template.part.stat(ui.t("column.removed"), ui.n(splits.removed()), tone = splits.removed() > 0 ? "off" : null)
  @template.part.stat(ui.t("column.unchanged"), ui.n(splits.unchanged()), tone = "muted")
</dl>
@if(!view.baseMonths().isEmpty())
  <footer>${ui.t("job.againstBase", ui.months(view.baseMonths()))}</footer>
@endif
