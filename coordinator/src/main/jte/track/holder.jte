@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.HolderReport
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.store.Snapshot
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@import java.util.Objects
@param Ui ui
@param HolderReport.Holdings holdings
@param List<Partner> partners
@param Paging paging
!{String name = Objects.requireNonNullElse(holdings.holderName(), holdings.holder());}
!{Snapshot now = new Snapshot(holdings.month(), holdings.revision());}
!{Snapshot against = holdings.against();}
!{String columns = against == null ? "track #averageShare actions" : "track change #before #averageShare actions";}
@template.layout(ui, name, section = "tracks", body = @`
  @template.part.crumb(ui, holdings.month())
  <header class="head">
    <h1>${name} @if(!name.equals(holdings.holder()))<span class="muted">${holdings.holder()}</span>@endif
      <small>@if(against != null)${ui.t("snapshot", against.month(), against.revision())} → @endif${ui.t("snapshot", now.month(), now.revision())}</small>
    </h1>
    <a class="button" href="${ui.here().at(ui.path() + ".xlsx").with("offset", null).with("revision", now.revision()).with("against", against).href()}">${ui.t("download.xlsx")}</a>
  </header>
  <section class="card">
    @template.track.holderFilter(ui, holdings.holder(), partners)
    <dl class="stats">
      @template.part.stat(ui.t("column.splits"), ui.n(holdings.splits()))
      @if(against != null)
        @template.part.stat(ui.t("column.gained"), ui.n(holdings.gained()))
        @template.part.stat(ui.t("column.lost"), ui.n(holdings.lost()))
        @template.part.stat(ui.t("column.raised"), ui.n(holdings.raised()))
        @template.part.stat(ui.t("column.lowered"), ui.n(holdings.lowered()))
        @template.part.stat(ui.t("column.reworded"), ui.n(holdings.reworded()))
      @endif
    </dl>
    @template.part.table(ui, columns, rows = @`
      @for(HolderReport.Holding holding : holdings.items())
        !{Snapshot holds = holding.share() == null ? against : now;}
        <tr class="split">
          <td>@template.part.splitName(ui, holding.partner(), holding.trackId(), holding.rightType(), holding.title())</td>
          @if(against != null)
            <td>@if(holding.change() != null)@template.part.badge(ui, "movement", holding.change())@endif</td>
            <td class="n">${holding.shareBefore() == null ? ui.t("none") : ui.percent(holding.shareBefore())}</td>
          @endif
          <td class="n">${holding.share() == null ? ui.t("none") : ui.percent(holding.share())}</td>
          <td class="actions">@template.part.sourceLink(ui, holds.month(), holds.revision(), holding.partner(), holding.trackId(), holding.rightType())</td>
        </tr>
      @endfor
    `, empty = holdings.items().isEmpty() ? "holder.none" : null)
    @template.part.pager(ui, paging, holdings.items().size(), total = holdings.total())
    <footer class="links"><a href="${Link.to("/tracks").with("month", now.month()).with("holder", holdings.holder()).href()}">${ui.t("holder.search")}</a></footer>
  </section>
`)
