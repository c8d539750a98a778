@import io.sharerate.coordinator.report.TrackReport
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.store.SplitRepository
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.Arrays
@param Ui ui
@param String track
@param boolean closed
@param Page<TrackReport.Version> versions
@param TrackReport.Shares shares
@param Paging paging
@template.layout(ui, track, section = "tracks", body = @`
  <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/tracks">${ui.t("tracks")}</a></nav>
  <header class="head"><h1>${track} @if(!versions.items().isEmpty())<span class="muted">${versions.items().get(0).rate().title()}</span>@endif</h1></header>
  <div class="stack">
    @if(versions.total() == 0)
      <p class="notice warn">${ui.t("track.unknown")} <a href="${Link.to("/tracks").with("track", track).href()}">${ui.t("track.search")}</a></p>
    @endif
    <section class="card">
      <form class="filters">
        <input type="hidden" name="track" value="${track}">
        @template.part.field(ui, "date", value = ui.parameter("date"), type = "date", required = true)
        <button>${ui.t("track.show")}</button>
      </form>
      @if(shares != null)
        @if(!shares.totals().isEmpty())
          <dl class="stats">
            @for(var total : shares.totals().entrySet())
              @template.part.stat(ui.t("track.total", ui.t("right." + total.getKey())), ui.percent(total.getValue()), tone = ui.isWhole(total.getValue()) ? null : "off")
            @endfor
          </dl>
        @endif
        @template.part.rates(ui, shares.items(), YearMonth.from(shares.date()), shares.revision(), closed, "track.noShares", day = shares.date())
      @endif
    </section>
    <section class="card">
      <header><h2>${ui.t("track.history")}</h2></header>
      @template.part.table(ui, "month partner since until shares", rows = @`
        @for(var version : versions.items())
          <tr class="split">
            <th scope="row" class="nowrap"><a href="/months/${version.month().toString()}">${version.month().toString()}</a></th>
            <td>${version.rate().partner()}<small>${ui.t("right." + version.rate().rightType())} · ${version.rate().title()}</small>@template.part.sourceLink(ui, version.month(), version.revision(), version.rate().partner(), version.rate().trackId(), version.rate().rightType())</td>
            @for(SplitRepository.Event event : Arrays.asList(version.added(), version.removed()))
              <td>
                @if(event == null)
                  @template.part.badge(ui, "revision", "HEAD")
                @elseif(event.job() == null)
                  ${ui.t("revisionNumber", event.revision())}<small>@template.part.time(event.at())</small>
                @else
                  <a href="/jobs/${event.job()}">${ui.t("revisionNumber", event.revision())}</a> ${event.by()}<small>@template.part.time(event.at())</small>
                @endif
              </td>
            @endfor
            <td class="side">@template.part.split(ui, version.rate().lines(), version.month())</td>
          </tr>
        @endfor
      `, empty = versions.items().isEmpty() ? "track.noHistory" : null)
      @template.part.pager(ui, paging, versions.items().size(), total = versions.total())
    </section>
  </div>
`)
