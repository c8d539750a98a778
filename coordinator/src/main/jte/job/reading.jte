@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobStatus
@param Ui ui
@param JobView view
@param ProblemReport.Problems problems
@if(!problems.sheets().isEmpty())
  <section class="card" id="reading">
    <header>
      <h2>${ui.t("reading")}</h2>
      @if(view.has(Offer.RESUBMIT))
        <a href="/jobs/${view.job().id()}/resubmit">${ui.t("resubmit")}</a>
      @endif
    </header>
    @if(view.job().status() != JobStatus.REJECTED && !problems.questions().isEmpty())
      <div class="pad">
        <ul class="tall">
          @for(var question : problems.questions())
            <li>${question.message()}</li>
          @endfor
        </ul>
      </div>
    @endif
    @template.part.table(ui, "column heading readAs firstValues", rows = @`
      @for(var sheet : problems.sheets())
        <tr class="group"><th scope="rowgroup" colspan="4">${sheet.file()} <span class="muted">${sheet.sheet()}</span></th></tr>
        @for(var column : sheet.columns())
          <tr>
            <td>${column.letter()}</td>
            <td>${column.heading()}</td>
            <td class="${column.field() == null ? "nowrap muted" : "nowrap"}">${ui.t(column.field() == null ? "reading.unread" : "sheetField." + column.field())}</td>
            <td><ul class="tags">@for(String value : column.values())<li>${value}</li>@endfor</ul></td>
          </tr>
        @endfor
      @endfor
    `, tall = true)
  </section>
@endif
