@import io.sharerate.coordinator.closing.MonthClose
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<MonthClose> closes
<%-- A reason may name any partner. --%>
@if(ui.isStaff() && !closes.isEmpty())
  <section class="card" id="closes">
    <header><h2>${ui.t("closes")}</h2></header>
    @template.part.table(ui, "revision closedAt closedBy closeReason reopenedAt actions", rows = @`
      @for(int i = 0; i < closes.size(); i++)
        !{MonthClose close = closes.get(i);}
        <tr>
          <th scope="row">${close.revision()}</th>
          <td>@template.part.time(close.closedAt())</td>
          <td>${close.closedBy()}</td>
          <td>${close.reason()}</td>
          <td>@template.part.time(close.reopenedAt())</td>
          <td class="actions">
            @if(i + 1 < closes.size())
              <a href="${Link.to("/compare").with("from", close.month()).with("fromRevision", closes.get(i + 1).revision()).with("to", close.month()).with("toRevision", close.revision()).href()}">${ui.t("closes.changes")}</a>
            @endif
            @if(close.revision() > 0)
              <a href="/months/${close.month().toString()}/rates.xlsx?revision=${close.revision()}">${ui.t("download.short")}</a>
            @endif
          </td>
        </tr>
      @endfor
    `)
  </section>
@endif
