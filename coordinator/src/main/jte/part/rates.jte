@import io.sharerate.coordinator.report.Rate
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.LocalDate
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param List<Rate> rates
@param YearMonth month
@param int revision
@param boolean closed
@param String empty
@param LocalDate day = null
@template.part.table(ui, "track shares", rows = @`
  @for(Rate rate : rates)
    <tr class="split">
      <td>
        @template.part.splitName(ui, rate.partner(), rate.trackId(), rate.rightType(), rate.title())
        @template.part.sourceLink(ui, month, revision, rate.partner(), rate.trackId(), rate.rightType())
        @if(ui.mayChangeRates(closed))
          <a href="${Link.editor(month, rate.partner(), rate.trackId(), rate.rightType()).href()}">${ui.t("edit")}</a>
        @endif
      </td>
      <td class="side wide">@template.part.split(ui, rate.lines(), month, day = day, revision = revision)</td>
    </tr>
  @endfor
`, empty = rates.isEmpty() ? empty : null)
@if(closed && ui.isOperator() && !rates.isEmpty())
  <footer>${ui.t("edit.closed", month)}</footer>
@endif
