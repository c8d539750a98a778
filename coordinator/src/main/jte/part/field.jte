@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.Objects
@param Ui ui
@param String name
@param Object value = null
@param String type = "text"
@param String words = null
@param boolean required = false
@param boolean asked = false
@param String list = null
@param String autocomplete = "off"
@template.part.labelled(ui, words = words == null ? name : words, control = @`
  <input type="${type}" name="${name}" value="${Objects.toString(value, null)}" required="${required}" list="${list}" autocomplete="${autocomplete}"
         placeholder="${type.equals("month") ? ui.t("placeholder.month") : null}">
`, asked = asked)
