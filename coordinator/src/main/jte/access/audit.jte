@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.access.AuditLog
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.text.Text
@import java.util.Objects
@param Ui ui
@param Page<AuditLog.Entry> entries
@param Paging paging
@template.layout(ui, ui.t("audit"), section = "audit", body = @`
  <header class="head"><h1>${ui.t("audit")}</h1></header>
  <section class="card">
    <form class="filters">
      @template.part.field(ui, "actor", value = ui.parameter("actor"))
      @template.part.choice(ui, "action", ui.language().keysUnder("audited."), ui.parameter("action"), prefix = "audited.", none = ui.t("all"))
      @template.part.field(ui, "subject", value = ui.parameter("subject"))
      <button>${ui.t("filter")}</button>
    </form>
    @template.part.table(ui, "at actor action subject detail", rows = @`
      @for(var entry : entries.items())
        <tr>
          <td>@template.part.time(entry.at())</td>
          <td class="nowrap">${entry.actor()}</td>
          <td class="nowrap">${Objects.requireNonNullElse(ui.maybe("audited." + entry.action()), entry.action())}</td>
          <td class="nowrap"><a href="${Link.to("/audit").with("subject", entry.subject()).href()}">${entry.subject()}</a></td>
          <td lang="en">
            @if(entry.detail().length() <= 120)
              <code>${entry.detail()}</code>
            @else
              <details><summary><code>${Text.cut(entry.detail(), 60)}</code></summary><code>${entry.detail()}</code></details>
            @endif
          </td>
        </tr>
      @endfor
    `, empty = entries.items().isEmpty() ? "audit.none" : null)
    @template.part.pager(ui, paging, entries.items().size(), total = entries.total())
  </section>
`)
