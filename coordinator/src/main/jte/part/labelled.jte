@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String words
@param Content control
@param boolean asked = false
<label class="${asked ? "field asked" : "field"}">
  <span>${ui.t("field." + words)}</span>
  ${control}
  @if(ui.maybe("hint." + words) != null)
    <small>${ui.t("hint." + words)}</small>
  @endif
</label>
