@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@template.layout(ui, ui.t("signIn"), body = @`
  <div class="login stack">
    <div><h1>${ui.t("signIn")}</h1><p class="muted">${ui.t("signIn.lead")}</p></div>
    <section class="card pad">
      @template.part.form(ui, "/login", body = @`
        <input type="hidden" name="next" value="${ui.parameter("next")}">
        @template.part.field(ui, "name", words = "user", required = true, autocomplete = "username")
        @template.part.field(ui, "password", type = "password", required = true, autocomplete = "current-password")
      `, submit = ui.t("signIn"))
    </section>
    <section class="card pad">
      @template.part.form(ui, "/login", body = @`
        <input type="hidden" name="next" value="${ui.parameter("next")}">
        @template.part.field(ui, "token", type = "password", required = true)
      `, submit = ui.t("signIn.withToken"), style = null)
    </section>
  </div>
`)
