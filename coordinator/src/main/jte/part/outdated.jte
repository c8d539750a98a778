@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.plan.Outdated
@import java.util.Comparator
@import java.util.List
@import java.util.Objects
@param Ui ui
@param List<Outdated> outdated
@template.part.table(ui, "month partner right baseMonth #splits", rows = @`
  @for(Outdated catalog : outdated.stream().sorted(Comparator.comparing(Outdated::month)).toList())
    <tr>
      <td class="nowrap"><a href="/months/${catalog.month().toString()}">${catalog.month().toString()}</a></td>
      <td>${catalog.partner()}</td>
      <td>${ui.t("right." + catalog.rightType())}</td>
      <td class="nowrap">${Objects.toString(catalog.baseMonth(), "–")}</td>
      @template.part.count(ui, catalog.splits())
    </tr>
  @endfor
`, empty = outdated.isEmpty() ? "outdated.none" : null, tall = true)
