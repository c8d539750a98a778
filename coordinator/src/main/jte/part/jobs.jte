@import io.sharerate.coordinator.report.JobListReport
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param List<JobListReport.Item> jobs
@param String empty
@template.part.table(ui, "job month partners origin status #added #changed #removed submittedBy", rows = @`
  @for(var item : jobs)
    !{Job job = item.job();}
    !{var partners = item.partners();}
    <tr>
      <td class="nowrap"><a href="/jobs/${job.id()}">${ui.t("job", job.id())}</a><small>${ui.t("kind." + job.kind())}</small></td>
      <td class="nowrap"><a href="/months/${job.month().toString()}">${job.month().toString()}</a></td>
      <td>${String.join(", ", partners.first())}@if(partners.total() > partners.first().size())<small>${ui.t("jobs.morePartners", partners.total() - partners.first().size())}</small>@endif</td>
      <td>
        @for(var file : item.files())
          <div>${file.name()}</div>
        @endfor
        <small>${job.request().note()}</small>
      </td>
      <td>@template.part.badge(ui, "status", job.outcome())</td>
      @for(long count : List.of(job.splits().added(), job.splits().changed(), job.splits().removed()))
        @if(job.endedUnapplied())
          <td class="n muted">–</td>
        @else
          @template.part.count(ui, count)
        @endif
      @endfor
      <td>${ui.user(job.submittedBy())}<small>@template.part.time(job.submittedAt())</small></td>
    </tr>
  @endfor
`, empty = jobs.isEmpty() ? empty : null)
