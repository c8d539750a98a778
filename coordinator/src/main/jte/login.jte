@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.Map
@param Ui ui
@param Map<String, String> providers
@param boolean passwords
@template.layout(ui, ui.t("signIn"), body = @`
  <div class="login stack">
    <div><h1>${ui.t("signIn")}</h1><p class="muted">${ui.t("signIn.lead")}</p></div>
    @for(var provider : providers.entrySet())
      <a class="button primary" href="${Link.to("/oauth2/authorization/" + provider.getKey()).with("next", ui.parameter("next")).href()}">${ui.t("signIn.with", provider.getValue())}</a>
    @endfor
    @if(passwords)
      <section class="card pad">
        @template.part.form(ui, "/login", body = @`
          <input type="hidden" name="next" value="${ui.parameter("next")}">
          @template.part.field(ui, "name", words = "user", required = true, autocomplete = "username")
          @template.part.field(ui, "password", type = "password", required = true, autocomplete = "current-password")
        `, submit = ui.t("signIn"))
      </section>
    @endif
    <section class="card pad">
      @template.part.form(ui, "/login", body = @`
        <input type="hidden" name="next" value="${ui.parameter("next")}">
        @template.part.field(ui, "token", type = "password", required = true)
      `, submit = ui.t("signIn.withToken"), style = null)
    </section>
  </div>
`)
