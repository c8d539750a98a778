@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@template.layout(ui, ui.t("partners.import"), section = "partners", body = @`
  <div class="narrow">
    <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/partners">${ui.t("partners")}</a></nav>
    <header class="head"><div><h1>${ui.t("partners.import")}</h1><p>${ui.t("partners.importLead")}</p></div></header>
    <section class="card pad">
      @template.part.form(ui, "/partners/import", body = @`
        @template.part.drop(ui, false)
        <div class="grid">@template.part.encoding(ui, null)</div>
      `, submit = ui.t("partners.import"), cancel = "/partners", files = true)
    </section>
  </div>
`)
