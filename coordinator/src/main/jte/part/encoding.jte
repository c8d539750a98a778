@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String value
@param boolean asked = false
@template.part.field(ui, "encoding", value = value, list = "encodings", asked = asked)
<datalist id="encodings">
  <option value="utf-8"></option>
  <option value="cp949"></option>
  <option value="utf-16le"></option>
  <option value="windows-1252"></option>
</datalist>
