@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.SplitEdit
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.Field
@param Ui ui
@param Job job
@param ProblemReport.Problems problems
@param boolean mendable
!{SplitEdit edit = job.request().source().edit();}
<div class="notice bad">
  <strong>${ui.t("edit.errors")}</strong>
  <ul class="tall">
    @for(var problem : problems.items())
      <%-- The lines were checked as the rows under a header in English. --%>
      !{String message = problem.message();}
      @for(Field field : Field.values())
        !{message = message.replace('"' + field.column() + '"', '"' + ui.t("sheetField." + field.column()) + '"');}
      @endfor
      <li>@if(problem.row() != null)${ui.t("edit.line", problem.row())}: @endif${message}</li>
    @endfor
  </ul>
  @if(mendable)
    <div class="buttons">
      <a class="button primary" href="${Link.editor(job.month(), job.request().source().partner(), edit.trackId(), edit.rightType()).with("job", job.id()).href()}">${ui.t("edit.again")}</a>
    </div>
  @endif
</div>
