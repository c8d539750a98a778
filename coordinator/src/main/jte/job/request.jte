@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.JobRequest
@import io.sharerate.coordinator.job.JobSource
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.model.JobKind
@import io.sharerate.sheet.ReadSettings
@import java.util.Objects
@param Ui ui
@param JobView view
!{Job job = view.job();}
!{JobRequest request = job.request();}
!{JobSource source = request.source();}
<section class="card">
  <header><h2>${ui.t("job.request")}</h2></header>
  <dl class="facts">
    @for(var file : view.files())
      <div>
        <dt>${ui.t("column.file")}</dt>
        <dd>@template.job.file(ui, job.id(), file.n(), file.name(), file.kept()) <span class="muted">${ui.size(file.size())}</span> <code>SHA-256 ${file.sha256()}</code></dd>
      </div>
    @endfor
    @if(source.settings() != null)
      @template.part.stat(ui.t("field.scope"), ui.t("scope." + Objects.toString(source.scope(), "default")))
      @template.part.stat(ui.t("job.run"), ui.n(job.runId()))
      @if(!source.settings().equals(ReadSettings.DEFAULT))
        <div><dt>${ui.t("resubmit.reading")}</dt><dd>@template.partner.settings(ui, source.settings())</dd></div>
      @endif
    @elseif(job.kind() != JobKind.UNDO && job.kind() != JobKind.PURGE)
      @template.part.stat(ui.t("field.partner"), Objects.toString(source.partner(), ui.t("partners.all")))
    @endif
    @if(source.edit() != null)
      @template.part.stat(ui.t("column.track"), source.edit().trackId() + " · " + ui.t("right." + source.edit().rightType()))
    @endif
    @if(source.revision() != null)
      @template.part.stat(ui.t("column.revision"), ui.n(source.revision()))
    @endif
    @if(source.from() != null)
      @template.part.stat(ui.t("field.carryFrom"), source.from().toString())
    @endif
    @if(request.review() || request.force() || !request.restartable() || request.chunkRows() != null)
      <div>
        <dt>${ui.t("options")}</dt>
        <dd>
          <ul class="tags">
            @if(request.review())<li>${ui.t("field.review")}</li>@endif
            @if(request.force())<li>${ui.t("field.force")}</li>@endif
            @if(!request.restartable())<li>${ui.t("field.restartable")}</li>@endif
            @if(request.chunkRows() != null)<li>${ui.t("field.chunkRows")}: ${ui.n(request.chunkRows())}</li>@endif
          </ul>
        </dd>
      </div>
    @endif
    @if(job.approvedBy() != null)
      @template.part.stat(ui.t("job.approver"), job.approvedBy())
    @endif
    <div><dt>${ui.t("column.submittedAt")}</dt><dd>@template.part.time(job.submittedAt())</dd></div>
    @if(job.finishedAt() != null)
      <div><dt>${ui.t("job.finishedAt")}</dt><dd>@template.part.time(job.finishedAt())</dd></div>
    @endif
  </dl>
</section>
