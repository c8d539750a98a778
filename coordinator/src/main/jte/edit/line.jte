@import io.sharerate.coordinator.job.SplitEdit.TypedLine
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param TypedLine line
<div class="edit-line">
  @template.part.field(ui, "holder", value = line.holder(), words = "line.holder")
  @template.part.field(ui, "holderName", value = line.holderName(), words = "line.holderName")
  @template.part.field(ui, "role", value = line.role(), words = "line.role")
  @template.part.labelled(ui, "line.share", control = @`
    <input type="number" name="share" step="any" min="0" max="100" value="${line.share() == null ? null : line.share().stripTrailingZeros().toPlainString()}">
  `)
  @template.part.field(ui, "startDate", value = line.startDate(), type = "date", words = "line.startDate")
  @template.part.field(ui, "endDate", value = line.endDate(), type = "date", words = "line.endDate")
  <button type="button" class="link danger" data-remove>${ui.t("edit.removeLine")}</button>
</div>
