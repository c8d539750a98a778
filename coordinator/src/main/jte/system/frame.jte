@import gg.jte.Content
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String title
@param Content body
@template.layout(ui, title, section = "system", body = @`
  <header class="head"><h1>${ui.t("system")}</h1></header>
  <div class="stack">
    <nav class="tabs" aria-label="${ui.t("system")}">
      @template.part.tab("/workers", ui.t("workers"), ui.path().equals("/workers"))
      @template.part.tab("/dead-letters", ui.t("deadLetters"), ui.path().equals("/dead-letters"))
      @template.part.tab("/settings", ui.t("settings"), ui.path().equals("/settings"))
    </nav>
    ${body}
  </div>
`)
