@import io.sharerate.coordinator.answer.Refusal
@import io.sharerate.coordinator.console.page.Ui
@param Ui ui
@param Refusal refusal
@template.layout(ui, ui.t("failure"), body = @`
  <div class="narrow stack">
    <h1>${ui.t("failure")}</h1>
    @template.part.refusal(ui, refusal)
    <p><a href="/">${ui.t("failure.home")}</a></p>
  </div>
`)
