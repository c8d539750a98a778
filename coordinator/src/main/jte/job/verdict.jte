@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.report.ProblemReport
@import io.sharerate.coordinator.report.Waiting
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobKind
@import io.sharerate.model.JobStatus
@import io.sharerate.sheet.Severity
@import java.util.Map
@import java.util.Objects
@param Ui ui
@param JobView view
@param ProblemReport.Problems problems
<%-- Where the job stands and what to do next, in a sentence or two. --%>
!{Job job = view.job();}
!{Waiting waiting = view.waiting();}
!{String base = "/jobs/" + job.id();}
<%-- A partner cannot approve a layout, but can answer its questions. --%>
!{String settleAt = !ui.isStaff() && view.has(Offer.RESUBMIT) && problems != null && problems.questions().stream().anyMatch(question -> question.parameter() != null) ? base + "/resubmit" : null;}
@if(job.errors() > 0 && (job.status() == JobStatus.COMPLETED || job.hasPreview()))
  <div class="notice warn">
    <strong>${ui.t("verdict.skipped", job.skipped())}</strong>
    <p><a href="${base}/problems">${ui.t("verdict.skipped.why", job.errors())}</a></p>
  </div>
@endif
@if(job.status() == JobStatus.AWAITING_APPROVAL)
  @template.job.holds(ui, view.holds(), false, settleAt)
@elseif(job.hasPreview())
  @if(view.holds().isEmpty())
    <div class="notice good"><strong>${ui.t("check.passes")}</strong></div>
  @else
    @template.job.holds(ui, view.holds(), true, settleAt)
  @endif
  @if(view.has(Offer.SEND))
    @template.part.form(ui, base + "/send", body = @``, submit = ui.t("check.send"), confirm = ui.t("ask.send", job.month()))
  @elseif(view.offers().sentBy() != null)
    <div class="buttons">
      <a class="button" href="/jobs/${view.offers().sentBy()}">${ui.t("refusal.see.job", view.offers().sentBy())}</a>
      @template.part.button(ui, base + "/send", ui.t("upload.rerun"), values = Map.of("rerun", true), confirm = ui.t("ask.sendAgain", job.month()))
    </div>
  @endif
@elseif(waiting != null && waiting.cause() != Waiting.Cause.EVENT)
  <div class="${waiting.cause() == Waiting.Cause.QUEUE || !ui.isStaff() ? "notice" : "notice warn"}">
    <strong>${ui.t(waiting)}</strong>
    @template.part.reason(ui, waiting.detail())
    @if(waiting.behind() != null)
      <p><a href="/jobs/${waiting.behind()}">${ui.t("waiting.behind", waiting.behind(), ui.t("status." + waiting.behindStatus()))}</a></p>
    @elseif(waiting.cause() != Waiting.Cause.QUEUE && ui.isStaff())
      <p>${ui.t("waiting.resumes")} <a href="/workers">${ui.t("workers")}</a></p>
    @endif
  </div>
@elseif(job.status() == JobStatus.COMPLETED)
  @if(waiting != null)
    <div class="notice warn">${ui.t(waiting)}</div>
  @endif
  <div class="notice good">
    <strong>${ui.t(job.madeRevision() ? "verdict.published" : job.kind() == JobKind.PURGE ? "verdict.purged" : job.kind() == JobKind.UNDO ? "verdict.unchanged.undo" : "verdict.unchanged", job.month(), job.revision())}</strong>
    @if(view.has(Offer.COMPARE))
      <p><a href="${Link.to("/compare").with("from", job.month()).with("fromRevision", job.revision() - 1).with("to", job.month()).with("toRevision", job.revision()).href()}">${ui.t("verdict.seeChanges")}</a></p>
    @endif
  </div>
@elseif(job.isRejectedForErrors() && job.kind().isEdit())
  @template.edit.rejected(ui, job, problems, view.has(Offer.MEND))
@elseif(job.isRejectedForErrors())
  <div class="notice bad">
    <strong>${ui.t("verdict.errors", job.errors())}</strong>
    !{boolean settles = problems.questions().stream().anyMatch(question -> question.cause().severity() == Severity.ERROR) || problems.items().stream().anyMatch(item -> item.parameter() != null && item.severity() == Severity.ERROR);}
    !{boolean offersSettling = settles && view.has(Offer.RESUBMIT) && view.has(Offer.MEND);}
    @if(view.has(Offer.MEND))
      <p>${ui.t(offersSettling ? "verdict.settle" : "verdict.mend")}</p>
    @endif
    <div class="buttons">
      @if(offersSettling)
        <a class="button primary" href="${base}/resubmit">${ui.t("resubmit.open")}</a>
      @endif
      @if(ui.maySend())
        <a class="button" href="${base}/problems.xlsx">${ui.t("problems.download")}</a>
      @endif
      @if(view.has(Offer.MEND))
        <a class="button" href="/upload?month=${job.month().toString()}&amp;job=${job.id()}">${ui.t("verdict.uploadMended")}</a>
      @endif
    </div>
  </div>
@elseif(job.status() == JobStatus.ABANDONED)
  <div class="notice">
    <strong>${ui.t(job.kind() == JobKind.PURGE ? "verdict.ABANDONED.purge" : "verdict." + job.outcome(), ui.user(Objects.toString(view.abandonedBy(), "")))}</strong>
  </div>
@elseif(view.deadChunks() != null && view.deadChunks().replayWorked())
  <div class="notice warn">
    <strong>${ui.t("verdict.replayed", view.deadChunks().left())}</strong>
    <p><a href="${base}/chunks?status=DEAD">${ui.t("verdict.deadChunks", view.deadChunks().left())}</a></p>
  </div>
@elseif(job.status() != JobStatus.RUNNING && job.status() != JobStatus.QUEUED)
  <div class="${job.failure() == null ? "notice" : "notice bad"}">
    <strong>${ui.t("verdict." + job.status())}</strong>
    @if(view.deadChunks() != null)
      <p><a href="${base}/chunks?status=DEAD">${ui.t("verdict.deadChunks", view.deadChunks().left())}</a></p>
    @endif
    @if(job.isHalted())
      <p>${ui.t(job.request().check() ? "verdict.halted.check" : !ui.isStaff() ? "verdict.halted.partner" : job.skipsQueue() ? "verdict.halted.beside" : job.mayRestart() ? "verdict.halted" : "verdict.notRestartable")}</p>
    @endif
    @template.part.reason(ui, job.failure())
  </div>
@endif
