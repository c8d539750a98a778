@import io.sharerate.coordinator.access.Role
@import io.sharerate.coordinator.access.TokenRepository
@import io.sharerate.coordinator.access.UserRepository
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param UserRepository.User user
@param List<TokenRepository.Token> tokens
@template.layout(ui, user.name(), section = "users", body = @`
  <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/users">${ui.t("users")}</a></nav>
  <header class="head"><h1>${user.name()}</h1></header>
  <div class="halves">
    <section class="card pad">
      @template.part.form(ui, "/users/edit", body = @`
        <input type="hidden" name="name" value="${user.name()}">
        @template.part.choice(ui, "role", List.of(Role.values()), user.role(), prefix = "role.")
        @template.part.field(ui, "partner", value = user.partner(), words = "userPartner")
        @template.part.check(ui, "active", checked = user.active())
        @template.part.field(ui, "password", type = "password", words = "resetPassword", autocomplete = "new-password")
      `, submit = ui.t("save"), cancel = "/users", confirm = ui.t("ask.user", user.name()))
    </section>
    @template.access.tokens(ui, user, tokens)
  </div>
`)
