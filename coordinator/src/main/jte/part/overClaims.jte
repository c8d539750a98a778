@import io.sharerate.coordinator.report.OverClaim
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<OverClaim> claims
@template.part.table(ui, "track title right #total period partners", rows = @`
  @for(OverClaim claim : claims)
    <tr>
      <td><a class="id" href="${Link.to("/tracks/history").with("track", claim.trackId()).with("date", claim.firstDay()).href()}">${claim.trackId()}</a></td>
      <td>${claim.title()}</td>
      <td>${ui.t("right." + claim.rightType())}</td>
      <td class="n off">${ui.percent(claim.total())}</td>
      @template.part.periods(claim.periods())
      <td>${String.join(", ", claim.partners())}</td>
    </tr>
  @endfor
`, empty = claims.isEmpty() ? "overClaims.none" : null)
