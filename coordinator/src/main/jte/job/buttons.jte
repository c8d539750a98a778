@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobKind
@import io.sharerate.model.JobStatus
@import java.util.Map
@param Ui ui
@param JobView view
@param boolean previewing
<%-- Only the preview approves: it does not refresh itself, so its fingerprint is that of what was read. --%>
!{Job job = view.job();}
!{String base = "/jobs/" + job.id() + "/";}
<div class="buttons">
  @if(view.has(Offer.ABANDON))
    !{String verb = !ui.isStaff() ? "withdraw" : job.status() == JobStatus.AWAITING_APPROVAL ? "decline" : "abandon";}
    @template.part.button(ui, base + "abandon", ui.t("action." + verb), style = "danger", confirm = ui.t(job.kind() == JobKind.PURGE ? "ask.abandon.purge" : "ask." + verb, job.id(), job.month()))
  @endif
  @if(view.has(Offer.STOP))
    @template.part.button(ui, base + "stop", ui.t("action.stop"), confirm = ui.t(job.skipsQueue() ? "ask.stop.beside" : "ask.stop", job.id(), job.month()))
  @endif
  @if(view.has(Offer.REPLAY))
    @template.part.button(ui, base + "replay", ui.t("action.replay"))
  @endif
  @if(view.has(Offer.RESTART))
    @template.part.button(ui, base + "restart", ui.t("action.restart"), style = "primary")
  @endif
  @if(view.has(Offer.UNDO))
    <a class="button" href="${base}undo">${ui.t("kind.UNDO")}</a>
  @endif
  @if(view.has(Offer.APPROVE) && previewing)
    @template.part.button(ui, base + "approve", ui.t("action.approve"), style = "primary", id = "approve", values = Map.of("fingerprint", job.fingerprint()),
        confirm = ui.t(view.baseMonths().isEmpty() ? "ask.approve" : "ask.approve.base", job.month(),
            job.splits().added(), job.splits().changed(), job.splits().removed(), ui.months(view.baseMonths()))
                + (view.edits().stream().anyMatch(edit -> edit.waits()) ? " " + ui.t("ask.approve.edits") : ""))
  @elseif(view.has(Offer.APPROVE))
    <a class="button primary" href="${base}preview">${ui.t("action.review")}</a>
  @endif
</div>
