@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.OverClaim
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
@param Page<OverClaim> claims
@param Paging paging
@template.layout(ui, ui.t("overClaims"), section = "months", body = @`
  @template.part.crumb(ui, month)
  <header class="head"><div><h1>${ui.t("overClaims")}</h1><p>${ui.t("overClaims.lead")}</p></div></header>
  <section class="card">
    @template.part.overClaims(ui, claims.items())
    @template.part.pager(ui, paging, claims.items().size(), total = claims.total())
  </section>
`)
