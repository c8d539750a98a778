@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.HolderChange
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param String holder
@param List<Partner> partners
<form class="filters">
  @template.part.field(ui, "holder", value = holder, required = true)
  @template.part.partnerChoice(ui, partners)
  @template.part.field(ui, "revision", value = ui.parameter("revision"), type = "number")
  @template.part.field(ui, "against", value = ui.parameter("against"))
  @template.part.choice(ui, "change", List.of(HolderChange.Movement.values()), ui.parameter("change"), prefix = "movement.", none = ui.t("holder.all"))
  <button class="primary">${ui.t("track.show")}</button>
</form>
