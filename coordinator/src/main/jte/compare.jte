@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.ComparisonReport
@import io.sharerate.coordinator.report.Difference
@import io.sharerate.coordinator.report.HolderChange
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.store.Snapshot
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@import java.util.Objects
@param Ui ui
@param List<YearMonth> months
@param List<Partner> partners
@param ComparisonReport.ByTrack tracks = null
@param ComparisonReport.ByHolder holders = null
@param Paging paging
!{boolean asked = tracks != null || holders != null;}
!{Snapshot from = tracks != null ? tracks.from() : asked ? holders.from() : null;}
!{Snapshot to = tracks != null ? tracks.to() : asked ? holders.to() : null;}
@template.layout(ui, ui.t("compare"), section = "compare", body = @`
  <header class="head">
    <h1>${ui.t("compare")}
      @if(asked)
        <small>${ui.t("snapshot", from.month(), from.revision())} → ${ui.t("snapshot", to.month(), to.revision())}</small>
      @endif
    </h1>
    @if(asked)
      <a class="button" href="${Link.to("/compare.xlsx").with("from", from).with("to", to).with("by", tracks != null ? "track" : "holder").with("partner", ui.parameter("partner")).with("holder", holders == null ? null : ui.parameter("holder")).href()}">${ui.t("download.xlsx")}</a>
    @endif
  </header>
  <section class="card">
    @if(months.isEmpty())
      <p class="empty">${ui.t("tracks.noRates")}</p>
    @else
      <form class="filters">
        @template.part.field(ui, "from", value = !ui.parameter("from").isEmpty() ? ui.parameter("from") : months.get(Math.min(1, months.size() - 1)), type = "month", required = true)
        @template.part.field(ui, "fromRevision", value = ui.parameter("fromRevision"), type = "number", words = "revision")
        @template.part.field(ui, "to", value = !ui.parameter("to").isEmpty() ? ui.parameter("to") : months.get(0), type = "month", required = true)
        @template.part.field(ui, "toRevision", value = ui.parameter("toRevision"), type = "number", words = "revision")
        @template.part.partnerChoice(ui, partners)
        @template.part.choice(ui, "by", List.of("TRACK", "HOLDER"), ui.parameter("by"), prefix = "by.")
        @if(holders != null)
          @template.part.field(ui, "holder", value = ui.parameter("holder"))
        @endif
        <button class="primary">${ui.t("compare")}</button>
      </form>
      @if(tracks != null)
        <dl class="stats">
          @template.part.stat(ui.t("column.added"), ui.n(tracks.added()))
          @template.part.stat(ui.t("column.changed"), ui.n(tracks.changed()))
          @template.part.stat(ui.t("column.removed"), ui.n(tracks.removed()))
        </dl>
        @template.part.table(ui, "track change before after", rows = @`
          @for(Difference item : tracks.items())
            @template.part.difference(ui, item.change(),
                name = @`@template.part.splitName(ui, item.partner(), item.trackId(), item.rightType(), Objects.requireNonNullElse(item.after(), item.before()).title())`,
                before = item.before(), after = item.after(), beforeMonth = tracks.from().month(), afterMonth = tracks.to().month())
          @endfor
        `, empty = tracks.items().isEmpty() ? "compare.none" : null)
        @template.part.pager(ui, paging, tracks.items().size(), total = tracks.total())
      @elseif(holders != null)
        @template.part.table(ui, "holder partner #gained #lost #raised #lowered #reworded", rows = @`
          @for(HolderChange holder : holders.items())
            <tr>
              <td>@template.part.holder(ui, holder.holder(), holder.holderName(), to, from, partner = holder.partner())</td>
              <td>${holder.partner()}</td>
              @for(long count : List.of(holder.gained(), holder.lost(), holder.raised(), holder.lowered(), holder.reworded()))
                @template.part.count(ui, count)
              @endfor
            </tr>
          @endfor
        `, empty = holders.items().isEmpty() ? "compare.none" : null)
        @template.part.pager(ui, paging, holders.items().size(), total = holders.total())
      @else
        <p class="empty">${ui.t("compare.lead")}</p>
      @endif
    @endif
  </section>
`)
