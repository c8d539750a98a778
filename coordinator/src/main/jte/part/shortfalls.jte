@import io.sharerate.coordinator.report.Shortfall
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<Shortfall> shortfalls
@template.part.table(ui, "track right cause #total period partners", rows = @`
  @for(Shortfall shortfall : shortfalls)
    <tr>
      <td><a class="id" href="${Link.to("/tracks/history").with("track", shortfall.trackId()).with("date", shortfall.firstDay()).href()}">${shortfall.trackId()}</a> <span class="muted">${shortfall.title()}</span></td>
      <td>${ui.t("right." + shortfall.rightType())}</td>
      <td>${ui.t("shortfall." + shortfall.cause())}</td>
      <td class="n off">${ui.percent(shortfall.total())}</td>
      @template.part.periods(shortfall.periods())
      <td>${String.join(", ", shortfall.partners())}</td>
    </tr>
  @endfor
`, empty = shortfalls.isEmpty() ? "shortfalls.none" : null)
