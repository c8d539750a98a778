@import io.sharerate.coordinator.report.Share
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param List<Share> lines
@param YearMonth month
@param List<Share> other = null
<td class="version">
  @if(lines.isEmpty())
    <span class="muted">${ui.t("none")}</span>
  @else
    @template.part.split(ui, lines, month, other = other)
  @endif
</td>
