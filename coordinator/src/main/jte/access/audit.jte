@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.report.AuditReport
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param Page<AuditReport.Entry> entries = null
@param Paging paging
@template.layout(ui, ui.t("audit"), section = "audit", body = @`
  <header class="head"><h1>${ui.t("audit")}</h1></header>
  <section class="card">
    <form class="filters">
      @template.part.field(ui, "month", value = ui.parameter("month"), type = "month")
      @template.part.field(ui, "partner", value = ui.parameter("partner"))
      @template.part.field(ui, "from", value = ui.parameter("from"), type = "date", words = "firstDay")
      @template.part.field(ui, "to", value = ui.parameter("to"), type = "date", words = "lastDay")
      @template.part.field(ui, "actor", value = ui.parameter("actor"))
      @template.part.choice(ui, "action", ui.language().keysUnder("audited."), ui.parameter("action"), prefix = "audited.", none = ui.t("all"))
      @template.part.field(ui, "subject", value = ui.parameter("subject"))
      <input type="hidden" name="zone" value="${ui.parameter("zone")}">
      <button>${ui.t("filter")}</button>
      <button class="last" formaction="/audit.xlsx">${ui.t("download.xlsx")}</button>
    </form>
    @if(entries != null)
      @template.part.table(ui, "at actor action subject detail", rows = @`
        @for(var entry : entries.items())
          <tr>
            <td>@template.part.time(entry.at())</td>
            <td>${entry.actorIn(ui.language())}</td>
            <td class="nowrap">${entry.actionIn(ui.language())}</td>
            <td>
              @if(!entry.subjectIn(ui.language()).isEmpty())
                <a href="${Link.to("/audit").with("subject", entry.subject()).href()}">${entry.subjectIn(ui.language())}</a>
              @endif
            </td>
            <td>
              ${entry.detailIn(ui.language())}
              @if(!entry.settingsIn(ui.language()).isEmpty())
                <ul class="tags">@for(String setting : entry.settingsIn(ui.language()))<li>${setting}</li>@endfor</ul>
              @endif
              @if(entry.original() != null)
                <details><summary>${ui.t("audit.original")}</summary><code lang="en">${entry.original()}</code></details>
              @endif
            </td>
          </tr>
        @endfor
      `, empty = entries.items().isEmpty() ? "audit.none" : null)
      @template.part.pager(ui, paging, entries.items().size(), total = entries.total())
    @endif
  </section>
`)
