@import io.sharerate.coordinator.store.Snapshot
@import io.sharerate.coordinator.web.console.page.Bar
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.Share
@import java.time.LocalDate
@import java.time.YearMonth
@import java.util.HashSet
@import java.util.List
@import java.util.Objects
@import java.util.Set
@param Ui ui
@param List<Share> lines
@param YearMonth month
@param List<Share> other = null
@param LocalDate day = null
@param Integer revision = null
<%-- A line that the other side lacks is marked. With a day, only that day is drawn. With a revision, holders are links. --%>
@for(Bar bar : day == null ? Bar.of(lines, month) : List.of(Bar.of(lines, day, day)))
  <div class="bar">
    @if(day == null && !bar.isWholeMonth())
      <small>${bar.from().toString().substring(5)} – ${bar.to().toString().substring(5)}</small>
    @endif
    <svg height="10" aria-hidden="true">
      @for(Bar.Piece piece : bar.pieces())
        <rect class="c${piece.colour()}" x="${piece.x()}%" width="${piece.width()}%" height="10"></rect>
      @endfor
    </svg>
    <small class="${ui.isWhole(bar.total()) ? "total" : "total off"}">${ui.percent(bar.total())}</small>
  </div>
@endfor
!{Snapshot linked = revision == null ? null : new Snapshot(month, revision);}
!{Set<Share> others = other == null ? null : new HashSet<>(other);}
<table class="lines">
  <thead class="unseen">
  <tr><th scope="col">${ui.t("column.holder")}</th><th scope="col">${ui.t("column.share")}</th></tr>
  </thead>
  @for(int i = 0; i < lines.size(); i++)
    !{Share line = lines.get(i);}
    <tr class="${others != null && !others.contains(line) ? "differs" : null}">
      <td><i class="swatch c${Bar.colour(lines, i)}"></i>@template.part.holder(ui, line.holder(), line.holderName(), in = linked, against = month.minusMonths(1)) <span class="muted">${line.role()}</span>
        @if(line.startDate() != null || line.endDate() != null)
          <span class="muted nowrap">${Objects.toString(line.startDate(), "")} – ${Objects.toString(line.endDate(), "")}</span>
        @endif
      </td>
      <td class="n">${ui.percent(line.share())}</td>
    </tr>
  @endfor
</table>
