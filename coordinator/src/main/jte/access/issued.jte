@import io.sharerate.coordinator.access.TokenRepository
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param TokenRepository.Issued issued
@template.layout(ui, ui.t("tokens.issued"), body = @`
  <div class="narrow stack">
    <header class="head"><div><h1>${ui.t("tokens.issued")}</h1><p>${issued.user()} · ${issued.label()}</p></div></header>
    <p class="notice warn">${ui.t("tokens.once")}</p>
    <p class="card pad"><code class="secret" id="token">${issued.token()}</code></p>
    <p class="buttons">
      <button type="button" class="primary" data-copies="token" data-copied="${ui.t("tokens.copied")}" data-not-copied="${ui.t("tokens.notCopied")}">${ui.t("tokens.copy")}</button>
      <output></output>
    </p>
    @if(issued.expiresAt() != null)
      <p>${ui.t("column.expiresAt")}: @template.part.time(issued.expiresAt())</p>
    @endif
    <p><a class="button" href="${issued.user().equals(ui.caller().name()) ? "/account" : Link.to("/users/edit").with("name", issued.user()).href()}">${ui.t("done")}</a></p>
  </div>
`)
