@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param String name
@param List<?> options
@param Object chosen
@param String prefix = null
@param String none = null
@param String words = null
@param boolean asked = false
<%-- With a prefix, each option is shown in the words under that prefix. "none" names the empty choice. --%>
@template.part.labelled(ui, words = words == null ? name : words, control = @`
  <select name="${name}">
    @if(none != null)
      <option value="">${none}</option>
    @endif
    @for(Object option : options)
      <option value="${option.toString()}" selected="${option.toString().equals(String.valueOf(chosen))}">${prefix == null ? option.toString() : ui.t(prefix + option)}</option>
    @endfor
  </select>
`, asked = asked)
