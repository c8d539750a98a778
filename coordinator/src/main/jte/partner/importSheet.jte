@import io.sharerate.coordinator.partner.PartnerImporter
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param PartnerImporter.Imported preview = null
@template.layout(ui, ui.t("partners.import"), section = "partners", body = @`
  <div class="narrow">
    <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/partners">${ui.t("partners")}</a></nav>
    <header class="head"><div><h1>${ui.t("partners.import")}</h1><p>${ui.t("partners.importLead")}</p></div></header>
    <section class="card pad">
      @template.part.form(ui, "/partners/import", body = @`
        @template.part.drop(ui, false)
        <div class="grid">@template.part.encoding(ui, ui.parameter("encoding"))</div>
        @if(preview != null)
          @template.partner.importPreview(ui, preview)
        @endif
      `, submit = ui.t("partners.preview"), cancel = "/partners", files = true)
    </section>
  </div>
`)
