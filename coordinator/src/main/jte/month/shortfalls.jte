@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.Shortfall
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
@param Page<Shortfall> shortfalls
@param Paging paging
@template.layout(ui, ui.t("shortfalls"), section = "months", body = @`
  @template.part.crumb(ui, month)
  <header class="head"><div><h1>${ui.t("shortfalls")}</h1><p>${ui.t("shortfalls.lead")}</p></div></header>
  <section class="card">
    @template.part.shortfalls(ui, shortfalls.items())
    @template.part.pager(ui, paging, shortfalls.items().size(), total = shortfalls.total())
  </section>
`)
