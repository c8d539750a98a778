@import io.sharerate.coordinator.access.TokenRepository
@import io.sharerate.coordinator.access.UserRepository
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param UserRepository.User user
@param boolean passwords
@param List<TokenRepository.Token> tokens
@template.layout(ui, ui.t("account"), body = @`
  <header class="head"><div><h1>${ui.t("account")}</h1><p>${user.name()} · ${ui.t("role." + user.role())}</p></div></header>
  <div class="halves">
    @if(passwords && user.provider() == null)
      <section class="card">
        <header><h2>${ui.t("field.password")}</h2></header>
        <div class="pad">
          @template.part.form(ui, "/account/password", body = @`
            @if(user.hasPassword())
              @template.part.field(ui, "current", type = "password", required = true, autocomplete = "current-password")
            @else
              <p class="notice">${ui.t("account.noPassword")}</p>
            @endif
            @template.part.field(ui, "password", type = "password", words = "newPassword", required = true, autocomplete = "new-password")
            @template.part.field(ui, "again", type = "password", required = true, autocomplete = "new-password")
          `, submit = ui.t("save"))
        </div>
      </section>
    @endif
    @template.access.tokens(ui, user, tokens)
  </div>
`)
