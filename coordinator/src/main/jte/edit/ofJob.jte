@import io.sharerate.coordinator.report.EditReport
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@param Ui ui
@param JobView view
@param boolean choosing = false
<%-- The choices belong to the form of the button that approves. --%>
!{YearMonth month = view.job().month();}
!{boolean fromFile = !view.files().isEmpty();}
@if(!view.edits().isEmpty())
  <section class="card">
    <header><h2>${ui.t("edits.ofJob")} <small>${ui.n(view.edits().size())}</small></h2></header>
    @template.part.table(ui, fromFile ? "track overridden edited sent" : "track overridden edited", rows = @`
      @for(EditReport.JobEdit edit : view.edits())
        <tr class="split">
          <td class="choice">
            @template.part.splitName(ui, edit.partner(), edit.trackId(), edit.rightType(), edit.title())
            <p class="${edit.waits() ? "off" : null}">${ui.t("editOutcome." + edit.outcome())}</p>
            @if(ui.isOperator() && edit.edit() != view.job().id())
              <a href="/jobs/${edit.edit()}">${ui.t("edit.madeBy", edit.edit())}</a>
            @endif
            @if(choosing && edit.waits())
              @template.part.labelled(ui, "takeFile", asked = true, control = @`
                <select name="takeFile" form="approve">
                  <option value="">${ui.t("edit.keep")}</option>
                  <option value="${edit.edit()}">${ui.t("edit.takeFile")}</option>
                </select>
              `)
            @endif
          </td>
          @template.edit.lines(ui, edit.overridden(), month)
          @template.edit.lines(ui, edit.edited(), month, other = edit.overridden())
          @if(fromFile)
            @template.edit.lines(ui, edit.sent(), month, other = edit.overridden())
          @endif
        </tr>
      @endfor
    `, tall = !choosing)
  </section>
@endif
