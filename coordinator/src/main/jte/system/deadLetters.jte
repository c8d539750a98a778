@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.messaging.DeadLetterReader
@param Ui ui
@param Page<DeadLetterReader.Letter> letters
@param Paging paging
@template.system.frame(ui, ui.t("deadLetters"), body = @`
  <section class="card">
    <header><p>${ui.t("deadLetters.lead")}</p></header>
    @template.part.table(ui, "at job #chunk topic #offset body", rows = @`
      @for(var letter : letters.items())
        <tr>
          <td>@template.part.time(letter.at())</td>
          <td class="nowrap">
            @if(letter.job() == null)
              <span class="muted">${ui.t("deadLetters.unreadable")}</span>
            @else
              <a href="/jobs/${letter.job()}">${ui.t("job", letter.job())}</a>
            @endif
          </td>
          <td class="n">${letter.chunk()}</td>
          <td>${letter.topic()}</td>
          <td class="n">${letter.offset()}</td>
          <td><code>${letter.body()}</code></td>
        </tr>
      @endfor
    `, empty = letters.items().isEmpty() ? "deadLetters.none" : null)
    @template.part.pager(ui, paging, letters.items().size(), total = letters.total())
  </section>
`)
