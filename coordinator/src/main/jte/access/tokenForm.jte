@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.UUID
@param Ui ui
@param String user
@param String cancel = null
@template.part.form(ui, "/tokens", body = @`
  <input type="hidden" name="user" value="${user}">
  <input type="hidden" name="formId" value="${UUID.randomUUID().toString()}">
  @template.part.field(ui, "label", value = ui.parameter("label"), required = true)
  @template.part.field(ui, "expiresInDays", value = ui.parameter("expiresInDays"), type = "number")
`, submit = ui.t("tokens.issue"), style = null, cancel = cancel, plain = true)
