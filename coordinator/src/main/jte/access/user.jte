@import io.sharerate.coordinator.request.ErrorCode
@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.access.Role
@import io.sharerate.coordinator.access.TokenRepository
@import io.sharerate.coordinator.access.UserRepository
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param UserRepository.User user
@param boolean passwords
@param List<TokenRepository.Token> tokens
@template.layout(ui, user.name(), section = "users", body = @`
  <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/users">${ui.t("users")}</a></nav>
  <header class="head"><h1>${user.name()}</h1></header>
  <div class="halves">
    <section class="card pad">
      @template.part.form(ui, "/users/edit", body = @`
        <input type="hidden" name="name" value="${user.name()}">
        @template.part.seen(FormSnapshot.of(user, "role", "partner", "active"))
        @if(UserRepository.isBuiltIn(user))
          <input type="hidden" name="role" value="${user.role()}">
          <input type="hidden" name="active" value="true">
          <p class="notice">${ui.t(new RefusedException(ErrorCode.BUILT_IN_ADMIN))}</p>
        @elseif(user.provider() == null)
          @template.part.choice(ui, "role", List.of(Role.values()), user.role(), prefix = "role.")
          @template.part.field(ui, "partner", value = user.partner(), words = "userPartner")
        @else
          <input type="hidden" name="role" value="${user.role()}">
          <p class="notice">${ui.t("users.followsProvider", ui.t("role." + user.role()), user.provider())}</p>
        @endif
        @if(!UserRepository.isBuiltIn(user))
          @template.part.check(ui, "active", checked = user.active())
        @endif
        @if(passwords && user.provider() == null)
          @if(user.name().equals(ui.caller().name()))
            <p><a href="/account">${ui.t("users.ownPassword")}</a></p>
          @else
            @template.part.field(ui, "password", type = "password", words = "resetPassword", autocomplete = "new-password")
          @endif
        @endif
      `, submit = ui.t("save"), cancel = "/users", confirm = ui.t("ask.user", user.name()))
    </section>
    @template.access.tokens(ui, user, tokens)
  </div>
`)
