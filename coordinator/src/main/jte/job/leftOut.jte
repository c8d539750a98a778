@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.ProblemReport
@import java.util.List
@param Ui ui
@param List<ProblemReport.LeftOut> parts
@if(!parts.isEmpty())
  <section class="card">
    <header><h2>${ui.t("problems.leftOut")}</h2></header>
    @template.part.table(ui, "file column message", rows = @`
      @for(var part : parts)
        <tr><td>${part.file()} <span class="muted">${part.sheet()}</span></td><td>${part.column()}</td><td>${part.message()}</td></tr>
      @endfor
    `, tall = true)
  </section>
@endif
