@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.RateSearch
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param List<YearMonth> months
@param List<Partner> partners
@param YearMonth month
@param RateSearch.Found found = null
@param boolean closed = false
@param Paging paging
@template.layout(ui, ui.t("tracks"), section = "tracks", body = @`
  <header class="head"><h1>${ui.t("tracks")} @if(found != null)<small>${ui.t("snapshot", found.month(), found.revision())}</small>@endif</h1></header>
  <section class="card">
    @if(month == null)
      <p class="empty">${ui.t("tracks.noRates")}</p>
    @else
      <form class="filters" role="search">
        @template.part.choice(ui, "month", months, month)
        @template.part.field(ui, "track", value = ui.parameter("track"))
        @template.part.field(ui, "title", value = ui.parameter("title"))
        @template.part.field(ui, "holder", value = ui.parameter("holder"))
        @template.part.partnerChoice(ui, partners)
        @template.part.field(ui, "revision", value = ui.parameter("revision"), type = "number")
        <button class="primary">${ui.t("search")}</button>
      </form>
      @if(found != null)
        @template.part.rates(ui, found.items(), month, found.revision(), closed, "tracks.none")
        @template.part.pager(ui, paging, found.items().size(), more = found.more())
      @endif
    @endif
  </section>
`)
