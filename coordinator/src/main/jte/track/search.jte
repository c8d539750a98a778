@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.RateSearch
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param List<YearMonth> months
@param List<Partner> partners
@param RateSearch.Found found
@param Paging paging
@template.layout(ui, ui.t("tracks"), section = "tracks", body = @`
  <header class="head"><h1>${ui.t("tracks")} @if(found != null)<small>${ui.t("snapshot", found.month(), found.revision())}</small>@endif</h1></header>
  <section class="card">
    @if(found == null)
      <p class="empty">${ui.t("tracks.noRates")}</p>
    @else
      <form class="filters" role="search">
        @template.part.choice(ui, "month", months, found.month())
        @template.part.field(ui, "track", value = ui.parameter("track"))
        @template.part.field(ui, "title", value = ui.parameter("title"))
        @template.part.field(ui, "holder", value = ui.parameter("holder"))
        @template.part.partnerChoice(ui, partners)
        @template.part.field(ui, "revision", value = ui.parameter("revision"), type = "number")
        <button class="primary">${ui.t("search")}</button>
      </form>
      @template.part.rates(ui, found.items(), found.month(), found.revision(), "tracks.none")
      @template.part.pager(ui, paging, found.items().size(), more = found.more())
    @endif
  </section>
`)
