@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.partner.Partner
@import java.util.List
@param Ui ui
@param List<Partner> partners
@template.part.choice(ui, "partner", partners.stream().map(Partner::code).toList(), ui.parameter("partner"), none = ui.t("partners.all"))
