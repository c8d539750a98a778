@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.report.JobView
@import java.util.List
@import java.util.Map
@param Ui ui
@param JobView view
@param boolean previewing
<%-- Only the preview approves: it does not refresh itself, so its fingerprint is that of what was read. --%>
!{Job job = view.job();}
!{String base = "/jobs/" + job.id() + "/";}
!{List<String> actions = view.actions();}
<div class="buttons">
  @if(actions.contains("abandon"))
    !{String verb = !ui.isStaff() ? "withdraw" : actions.contains("approve") ? "decline" : "abandon";}
    @template.part.button(ui, base + "abandon", ui.t("action." + verb), style = "danger", confirm = ui.t("ask." + verb, job.id(), job.month()))
  @endif
  @if(actions.contains("stop"))
    @template.part.button(ui, base + "stop", ui.t("action.stop"), confirm = ui.t("ask.stop", job.id(), job.month()))
  @endif
  @if(actions.contains("replay"))
    @template.part.button(ui, base + "replay", ui.t("action.replay"))
  @endif
  @if(actions.contains("restart"))
    @template.part.button(ui, base + "restart", ui.t("action.restart"), style = "primary")
  @endif
  @if(actions.contains("undo"))
    <a class="button" href="${base}undo">${ui.t("kind.UNDO")}</a>
  @endif
  @if(actions.contains("approve") && previewing)
    @template.part.button(ui, base + "approve", ui.t("action.approve"), style = "primary", id = "approve", values = Map.of("fingerprint", job.fingerprint()),
        confirm = ui.t(view.baseMonths().isEmpty() ? "ask.approve" : "ask.approve.base", job.month(),
            job.splits().added(), job.splits().changed(), job.splits().removed(), ui.months(view.baseMonths()))
                + (view.edits().stream().anyMatch(edit -> edit.waits()) ? " " + ui.t("ask.approve.edits") : ""))
  @elseif(actions.contains("approve"))
    <a class="button primary" href="${base}preview">${ui.t("action.review")}</a>
  @endif
</div>
