@import io.sharerate.coordinator.report.EditReport
@import io.sharerate.coordinator.report.Overview
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param Overview.Summary month
@param Page<EditReport.Edit> edits
@param Paging paging
!{boolean changeable = ui.mayChangeRates(month.closed());}
@template.layout(ui, ui.t("edits"), section = "months", body = @`
  @template.part.crumb(ui, month.month())
  <header class="head">
    <div><h1>${ui.t("edits")} <small>${ui.n(edits.total())}</small></h1><p>${ui.t("edits.lead")}</p></div>
    @if(changeable)
      <div class="buttons"><a class="button primary" href="/months/${month.month().toString()}/edit">${ui.t("edit.open")}</a></div>
    @endif
  </header>
  <section class="card">
    @template.edit.standing(ui, edits.items(), month.month(), changeable)
    @template.part.pager(ui, paging, edits.items().size(), total = edits.total())
    @if(month.closed() && ui.isOperator())
      <footer>${ui.t("edit.closed", month.month())}</footer>
    @endif
  </section>
`)
