@import io.sharerate.sheet.ReadSettings
@import io.sharerate.service.Json
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.report.AuditReport
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.text.Text
@param Ui ui
@param Page<AuditReport.Entry> entries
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
    @template.part.table(ui, "at actor action subject detail", rows = @`
      @for(var entry : entries.items())
        <tr>
          <td>@template.part.time(entry.at())</td>
          <td class="nowrap">${entry.actor()}</td>
          <td class="nowrap">${entry.actionIn(ui.language())}</td>
          <td class="nowrap">
            @if(!entry.subjectIn(ui.language()).isEmpty())
              <a href="${Link.to("/audit").with("subject", entry.subject()).href()}">${entry.subjectIn(ui.language())}</a>
            @endif
          </td>
          <td>
            @if(entry.data() != null)
              ${entry.detailIn(ui.language())}
            @elseif(entry.detail().length() <= 120)
              <code lang="en">${entry.detail()}</code>
            @else
              <details lang="en"><summary><code>${Text.cut(entry.detail(), 60)}</code></summary><code>${entry.detail()}</code></details>
            @endif
            @if(entry.data() != null && entry.data().has("settings"))
              @template.partner.settings(ui, Json.MAPPER.treeToValue(entry.data().get("settings"), ReadSettings.class))
            @endif
          </td>
        </tr>
      @endfor
    `, empty = entries.items().isEmpty() ? "audit.none" : null)
    @template.part.pager(ui, paging, entries.items().size(), total = entries.total())
  </section>
`)
