@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String name
@param boolean checked = false
@param String value = "true"
@param String words = null
!{String key = words == null ? name : words;}
<label class="check">
  <input type="checkbox" name="${name}" value="${value}" checked="${checked}">
  <span>${ui.t("field." + key)}
    @if(ui.maybe("hint." + key) != null)
      <small>${ui.t("hint." + key)}</small>
    @endif
  </span>
</label>
