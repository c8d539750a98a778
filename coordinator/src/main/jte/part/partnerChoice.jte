@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@import java.util.stream.Stream
@param Ui ui
@param List<Partner> partners
<%-- An address may name a partner by a spelling, or one that was removed. --%>
!{String asked = ui.refusal() == null ? ui.parameter("partner") : "";}
@template.part.choice(ui, "partner", Stream.concat(partners.stream().map(Partner::code), Stream.of(asked).filter(code -> !code.isEmpty())).distinct().toList(), ui.parameter("partner"), none = ui.t("partners.all"))
