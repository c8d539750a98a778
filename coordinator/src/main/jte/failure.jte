@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param RefusedException refusal
@template.layout(ui, ui.t("failure"), body = @`
  <div class="narrow stack">
    <h1>${ui.t("failure")}</h1>
    @template.part.refusal(ui, refusal)
    <p><a href="/">${ui.t("failure.home")}</a></p>
  </div>
`)
