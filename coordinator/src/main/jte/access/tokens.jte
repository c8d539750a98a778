@import io.sharerate.coordinator.access.TokenRepository
@import io.sharerate.coordinator.access.UserRepository
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@import java.util.Map
@import java.util.Objects
@param Ui ui
@param UserRepository.User user
@param List<TokenRepository.Token> tokens
<section class="card">
  <header><h2>${ui.t("tokens")}</h2></header>
  @template.part.table(ui, "label createdBy createdAt lastUsedAt expiresAt actions", rows = @`
    @for(var token : tokens)
      <tr>
        <td>${token.label()}</td>
        <td>${token.createdBy()}</td>
        <td>@template.part.time(token.createdAt())</td>
        <td>@template.part.time(token.lastUsedAt())</td>
        <td>@template.part.time(token.expiresAt())</td>
        <td class="actions">
          @if(token.revokedAt() == null && !token.expired())
            @template.part.button(ui, "/tokens/" + token.id() + "/revoke", ui.t("tokens.revoke"), style = "link danger", confirm = ui.t("ask.revoke", token.label()),
                values = Map.of("next", ui.here().href()))
          @else
            @template.part.badge(ui, "standing", Objects.isNull(token.revokedAt()) ? "EXPIRED" : "REVOKED")
          @endif
        </td>
      </tr>
    @endfor
  `, empty = tokens.isEmpty() ? "tokens.none" : null, tall = true)
  @if(user.active())
    <footer>
      @if(user.provider() != null)
        <p class="notice">${ui.t("tokens.sso")}</p>
      @endif
      @template.access.tokenForm(ui, user.name())
    </footer>
  @endif
</section>
