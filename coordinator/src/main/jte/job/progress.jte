@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Pace
@import io.sharerate.coordinator.web.console.page.Stage
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.Instant
@param Ui ui
@param JobView view
!{Job job = view.job();}
!{var progress = view.progress();}
!{Pace pace = Pace.of(view.executions(), progress, Instant.now());}
<div class="pad stack">
  <ol class="stages" data-value="${job.status()}">
    @for(Stage stage : Stage.of(job))
      <li data-value="${stage.state()}" aria-current="${stage.state() == Stage.State.CURRENT ? "step" : null}">${ui.t("phase." + stage.phase())}</li>
    @endfor
  </ol>
  @if(job.isPlanning())
    <div class="meter"><progress aria-label="${ui.t("column.progress")}"></progress><span>${ui.t("progress.planning")}</span></div>
  @elseif(progress.chunks() > 0)
    <div class="meter">
      <progress max="${progress.rows()}" value="${progress.rowsDone()}" aria-label="${ui.t("column.progress")}"></progress>
      <span>${ui.t("progress.percent", progress.percent())}</span>
      <span>${ui.t("progress.chunks", progress.chunksDone(), progress.chunks())}</span>
      @if(pace != null && !job.isHalted())
        <span>${ui.t("progress.rate", pace.rowsPerSecond())}</span>
        @if(job.isWorking() && view.waiting() == null)
          <strong>${ui.t("progress.left", ui.duration(pace.left().withNanos(0).plusSeconds(1)))}</strong>
        @endif
      @endif
    </div>
  @endif
</div>
