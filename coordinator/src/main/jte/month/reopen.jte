@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
@param FormSnapshot seen
@template.layout(ui, ui.t("reopen.title", month), section = "months", body = @`
  <div class="narrow">
    @template.part.crumb(ui, month)
    <header class="head"><div><h1>${ui.t("reopen.title", month)}</h1><p>${ui.t("reopen.lead")}</p></div></header>
    <section class="card pad">
      @template.part.form(ui, ui.path(), body = @`
        @template.part.seen(seen)
        @template.part.field(ui, "reason", required = true)
      `, submit = ui.t("reopen"), allowed = ui.refusal() == null, cancel = "/months/" + month)
    </section>
  </div>
`)
