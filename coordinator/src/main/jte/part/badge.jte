@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String prefix
@param Object value
<span class="badge" data-value="${value.toString()}">${ui.t(prefix + "." + value)}</span>
