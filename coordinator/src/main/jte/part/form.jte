@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String action
@param Content body
@param String submit
@param String style = "primary"
@param String cancel = null
@param String confirm = null
@param boolean files = false
@param boolean plain = false
@param boolean allowed = true
<%-- A plain form is answered with a page, so the script leaves it to the browser. --%>
@if(!allowed)
  <fieldset class="stack" disabled>${body}</fieldset>
@else
  <form class="stack" method="post" action="${action}" enctype="${files ? "multipart/form-data" : null}" data-confirm="${confirm}" data-plain="${plain ? "true" : null}">
    <input type="hidden" name="_csrf" value="${ui.csrf()}">
    ${body}
    <div class="buttons">
      <button class="${style}">${submit}</button>
      @if(cancel != null)
        <a class="button" href="${cancel}">${ui.t("cancel")}</a>
      @endif
      @if(files)
        <span class="sending" hidden><progress max="1" aria-label="${ui.t("upload.sending")}"></progress> <output></output></span>
      @endif
    </div>
    <%-- After the buttons: Enter presses the first one, and an answer may offer another. --%>
    <div class="answer" role="alert"></div>
  </form>
@endif
