@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.store.Coverage
@import java.util.List
@import java.util.Objects
@import java.util.stream.Collectors
@param Ui ui
@param List<Coverage.Missing> missing
@template.part.table(ui, "partner rights lastSent", rows = @`
  @for(var partner : missing)
    <tr>
      <td>${partner.partner()} <span class="muted">${partner.name()}</span></td>
      <td>${partner.rights().stream().map(right -> ui.t("right." + right)).collect(Collectors.joining(", "))}</td>
      <td>${Objects.toString(partner.lastMonth(), ui.t("missing.never"))}</td>
    </tr>
  @endfor
`, empty = missing.isEmpty() ? "missing.none" : null, tall = true)
