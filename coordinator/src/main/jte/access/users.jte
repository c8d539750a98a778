@import io.sharerate.coordinator.access.Role
@import io.sharerate.coordinator.access.UserRepository
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<UserRepository.User> users
@param boolean passwords
@template.layout(ui, ui.t("users"), section = "users", body = @`
  <header class="head"><h1>${ui.t("users")}</h1></header>
  <div class="aside">
    <section class="card">
      @template.part.table(ui, "name role status signsIn createdAt", rows = @`
        @for(var user : users)
          <tr>
            <th scope="row"><a href="${Link.to("/users/edit").with("name", user.name()).href()}">${user.name()}</a></th>
            <td>${ui.t("role." + user.role())}@if(user.partner() != null) · ${user.partner()}@endif</td>
            <td>@template.part.badge(ui, "standing", user.active() ? "ACTIVE" : "INACTIVE")</td>
            <td>${user.provider() != null ? ui.t("users.sso", user.provider()) : ui.t(passwords && user.hasPassword() ? "users.password" : "users.tokenOnly")}</td>
            <td>@template.part.time(user.createdAt())</td>
          </tr>
        @endfor
      `)
    </section>
    <section class="card">
      <header><h2>${ui.t("users.add")}</h2></header>
      <div class="pad">
        @template.part.form(ui, "/users", body = @`
          @template.part.field(ui, "name", words = "user", required = true)
          @template.part.choice(ui, "role", List.of(Role.values()), Role.VIEWER, prefix = "role.")
          @template.part.field(ui, "partner", words = "userPartner")
          @if(passwords)
            @template.part.field(ui, "password", type = "password", words = "firstPassword", autocomplete = "new-password")
          @endif
        `, submit = ui.t("users.add"))
      </div>
    </section>
  </div>
`)
