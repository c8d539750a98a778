@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.Difference
@import java.time.YearMonth
@param Ui ui
@param Object change
@param Content name
@param Difference.Side before
@param Difference.Side after
@param YearMonth beforeMonth
@param YearMonth afterMonth
<tr class="split">
  <td>${name}</td>
  <td>@template.part.badge(ui, "change", change)</td>
  @template.part.side(ui, before, after, beforeMonth)
  @template.part.side(ui, after, before, afterMonth)
</tr>
