@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.RightType
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param YearMonth month
@param List<Partner> partners
@template.layout(ui, ui.t("edit.open"), section = "months", body = @`
  <div class="narrow">
    @template.part.crumb(ui, month)
    <header class="head"><div><h1>${ui.t("edit.open")}</h1><p>${ui.t("edit.choose")}</p></div></header>
    <section class="card">
      <form class="filters">
        @template.part.choice(ui, "partner", partners.stream().map(Partner::code).toList(), null)
        @template.part.field(ui, "track", required = true)
        @template.part.choice(ui, "right", List.of(RightType.values()), RightType.MASTER, prefix = "right.", words = "editRight")
        <button class="primary">${ui.t("edit")}</button>
      </form>
    </section>
  </div>
`)
