@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param long count
<td class="${count == 0 ? "n muted" : "n"}">${ui.n(count)}</td>
