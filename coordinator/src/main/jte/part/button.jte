@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.Map
@param Ui ui
@param String action
@param String label
@param String style = null
@param String id = null
@param String confirm = null
@param Map<String, ?> values = java.util.Map.of()
<form class="inline" id="${id}" method="post" action="${action}" data-confirm="${confirm}">
  <input type="hidden" name="_csrf" value="${ui.csrf()}">
  @for(var value : values.entrySet())
    <input type="hidden" name="${value.getKey()}" value="${value.getValue().toString()}">
  @endfor
  <button class="${style}">${label}</button>
</form>
