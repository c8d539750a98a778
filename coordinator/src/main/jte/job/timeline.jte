@import io.sharerate.coordinator.report.Timeline
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.Duration
@param Ui ui
@param Timeline timeline
<section class="card timeline">
  <header><h2>${ui.t("timeline")} <small>${ui.t("execution", timeline.execution())}</small></h2></header>
  <div class="pad">
    @for(Timeline.Lane lane : timeline.lanes())
      <div class="lane">
        <div>${lane.worker()}<small>${lane.bars().isEmpty() ? ui.t("timeline.idle") : ui.t("timeline.done", lane.chunksDone(), lane.rowsDone())}</small></div>
        <svg height="22" aria-hidden="true">
          @for(Timeline.Bar bar : lane.bars())
            <rect data-value="${bar.done() ? bar.step().name() : "SENT"}" x="${timeline.percent(bar.start())}%" width="${Math.max(0.3, timeline.percent(bar.length()))}%" height="22"><title>${ui.t(bar.done() ? "step." + bar.step().label() : "chunk.SENT")} · ${ui.t("timeline.done", bar.chunks(), bar.rows())} · ${ui.duration(bar.length())}</title></rect>
          @endfor
        </svg>
      </div>
    @endfor
    <div class="axis"><small>${ui.duration(Duration.ZERO)}</small><small>${ui.duration(timeline.length())}</small></div>
  </div>
  <footer class="links">
    <span><i class="swatch" data-value="DELETE"></i>${ui.t("step.delete")}</span>
    <span><i class="swatch" data-value="REGISTER"></i>${ui.t("step.register")}</span>
    <span><i class="swatch" data-value="UNDO"></i>${ui.t("step.undo")}</span>
    <span><i class="swatch" data-value="SENT"></i>${ui.t("chunk.SENT")}</span>
  </footer>
</section>
