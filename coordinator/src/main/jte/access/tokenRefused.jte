@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@template.layout(ui, ui.t("tokens.issue"), body = @`
  <div class="narrow">
    <header class="head"><div><h1>${ui.t("tokens.issue")}</h1><p>${ui.parameter("user")}</p></div></header>
    <section class="card pad">@template.access.tokenForm(ui, ui.parameter("user"), cancel = "/account")</section>
  </div>
`)
