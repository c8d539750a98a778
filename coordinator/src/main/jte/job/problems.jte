@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.Cause
@param Ui ui
@param JobView view
@param ProblemReport.Problems problems
@param Cause cause
@param Paging paging
!{String base = "/jobs/" + view.job().id() + "/problems";}
@template.job.frame(ui, view, "problems", live = problems.state() == ProblemReport.State.CHECKING, body = @`
  <section class="card">
    <header>
      @if(problems.state() == ProblemReport.State.CHECKED)
        <p>${ui.t("problems.rows", problems.rows(), problems.filtered(), problems.skipped())}</p>
      @endif
      @if(!problems.causes().isEmpty() && ui.maySend())
        <a class="button" href="${base}.xlsx">${ui.t("problems.download")}</a>
      @endif
    </header>
    @if(!problems.causes().isEmpty())
      <nav class="chips" aria-label="${ui.t("problems.byCause")}">
        @template.part.tab(base, ui.t("all"), current = cause == null)
        @for(var count : problems.causes())
          @template.part.tab(base + "?cause=" + count.cause(), count.label() + " (" + ui.n(count.count()) + ")", current = cause == count.cause())
        @endfor
      </nav>
    @endif
    @template.part.table(ui, "severity file #row column message", rows = @`
      @for(var item : problems.items())
        <tr>
          <td>@template.part.badge(ui, "severity", item.severity())</td>
          <td>${item.file()} <span class="muted">${item.sheet()}</span></td>
          <td class="n">${item.row()}</td>
          <td>${item.column()}</td>
          <td>${item.message()}</td>
        </tr>
      @endfor
    `, empty = problems.items().isEmpty() ? "problems.none." + problems.state() : null)
    @template.part.pager(ui, paging, problems.items().size(), total = problems.kept())
    @if(problems.kept() < problems.total())
      <footer>${ui.t("problems.kept", problems.kept(), problems.total())}</footer>
    @endif
  </section>
  @template.job.leftOut(ui, problems.leftOut())
`)
