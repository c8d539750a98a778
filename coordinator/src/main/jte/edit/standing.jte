@import io.sharerate.coordinator.report.EditReport
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@import java.util.Map
@param Ui ui
@param List<EditReport.Edit> edits
@param YearMonth month
@param boolean changeable
@template.part.table(ui, "track editedBy overridden edited" + (changeable ? " actions" : ""), rows = @`
  @for(EditReport.Edit edit : edits)
    <tr class="split">
      <td>
        @template.part.splitName(ui, edit.partner(), edit.trackId(), edit.rightType(), edit.title())
        @if(!edit.applied())
          <small class="off">${ui.t("edit.notApplied")}</small>
        @endif
      </td>
      <td>
        <a href="/jobs/${edit.job()}">${ui.t("job", edit.job())}</a> ${edit.editedBy()}
        <small>${edit.month().toString()} · ${ui.t("edit.age", edit.ageDays())}</small>
        <div>${edit.note()}</div>
      </td>
      @template.edit.lines(ui, edit.overridden(), month, other = edit.lines())
      @template.edit.lines(ui, edit.lines(), month, other = edit.overridden())
      @if(changeable)
        <td class="actions">
          <a href="${Link.editor(month, edit.partner(), edit.trackId(), edit.rightType()).href()}">${ui.t("edit")}</a>
          @template.part.button(ui, "/months/" + month + "/end-edit", ui.t("edit.end"), style = "link danger",
            confirm = ui.t("ask.endEdit", edit.trackId(), month),
            values = Map.of("partner", edit.partner(), "track", edit.trackId(), "right", edit.rightType()))
        </td>
      @endif
    </tr>
  @endfor
`, empty = edits.isEmpty() ? "edits.none" : null)
