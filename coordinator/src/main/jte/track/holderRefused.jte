@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param YearMonth month
@param List<Partner> partners
@template.layout(ui, ui.t("field.holder"), section = "tracks", body = @`
  @template.part.crumb(ui, month)
  <header class="head"><h1>${ui.t("field.holder")}</h1></header>
  <section class="card">@template.track.holderFilter(ui, ui.parameter("holder"), partners)</section>
`)
