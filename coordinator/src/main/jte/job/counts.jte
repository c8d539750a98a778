@import io.sharerate.coordinator.console.page.Ui
@import io.sharerate.coordinator.job.Counts
@param Ui ui
@param Counts splits
@param long missing
<dl class="stats">
  @template.part.stat(ui.t("column.added"), ui.n(splits.added()))
  @template.part.stat(ui.t("column.changed"), ui.n(splits.changed()))
  @template.part.stat(ui.t("column.removed"), ui.n(splits.removed()), tone = splits.removed() > 0 ? "off" : null)
  @if(missing > 0)
    @template.part.stat(ui.t("change.MISSING"), ui.n(missing), tone = "off")
  @endif
  @template.part.stat(ui.t("column.unchanged"), ui.n(splits.unchanged()), tone = "muted")
</dl>
