@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.Difference
@import java.time.YearMonth
@import java.util.Objects
@param Ui ui
@param Difference.Side side
@param Difference.Side other
@param YearMonth month
<td class="side">
  @if(side == null)
    <span class="muted">${ui.t("none")}</span>
  @else
    @if(other != null && !Objects.equals(side.title(), other.title()))
      <p class="differs">${ui.t("column.title")}: ${Objects.toString(side.title(), ui.t("none"))}</p>
    @endif
    @template.part.split(ui, side.lines(), month, other = other == null ? null : other.lines())
  @endif
</td>
