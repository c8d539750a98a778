@import io.sharerate.coordinator.request.FailureReason
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.DeadLetterReport
@param Ui ui
@param Page<DeadLetterReport.DeadLetter> letters
@param Paging paging
@template.system.frame(ui, ui.t("deadLetters"), body = @`
  <section class="card">
    <header><p>${ui.t("deadLetters.lead")}</p></header>
    @template.part.table(ui, "at job #chunk partner status cause body", rows = @`
      @for(var letter : letters.items())
        <tr>
          <td>@template.part.time(letter.at())</td>
          <td class="nowrap">@if(letter.partner() != null)<a href="/jobs/${letter.job()}">${ui.t("job", letter.job())}</a>@endif</td>
          <td class="n">${letter.chunk()}</td>
          <td>${letter.partner()}</td>
          <td>@template.part.badge(ui, "letter", letter.state())</td>
          <td>@template.part.reason(ui, FailureReason.read(letter.cause()))</td>
          <td><code>${letter.body()}</code><small><code>${letter.topic()} #${letter.offset()}</code></small></td>
        </tr>
      @endfor
    `, empty = letters.items().isEmpty() ? "deadLetters.none" : null)
    @template.part.pager(ui, paging, letters.items().size(), total = letters.total())
  </section>
`)
