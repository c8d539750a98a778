@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<Job> jobs
@param String empty
@template.part.table(ui, "job month kind status #added #changed #removed submittedBy submittedAt note", rows = @`
  @for(Job job : jobs)
    <tr>
      <td><a href="/jobs/${job.id()}">${ui.t("job", job.id())}</a></td>
      <td class="nowrap"><a href="/months/${job.month().toString()}">${job.month().toString()}</a></td>
      <td class="nowrap">${ui.t("kind." + job.kind())}</td>
      <td>@template.part.badge(ui, "status", job.outcome())</td>
      @for(long count : List.of(job.splits().added(), job.splits().changed(), job.splits().removed()))
        @if(job.endedUnapplied())
          <td class="n muted">–</td>
        @else
          @template.part.count(ui, count)
        @endif
      @endfor
      <td>${ui.user(job.submittedBy())}</td>
      <td>@template.part.time(job.submittedAt())</td>
      <td class="cut" title="${job.request().note()}">${job.request().note()}</td>
    </tr>
  @endfor
`, empty = jobs.isEmpty() ? empty : null)
