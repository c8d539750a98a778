@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.saga.WorkerRegistry
@import io.sharerate.coordinator.report.ConsumerLag
@import io.sharerate.model.WorkerKind
@import java.util.List
@param Ui ui
@param List<WorkerRegistry.Worker> workers
@param List<ConsumerLag.Lag> lags
@template.system.frame(ui, ui.t("workers"), body = @`
  <div class="stack" id="live" data-live="5000">
    @for(WorkerKind kind : WorkerKind.values())
      @if(workers.stream().noneMatch(worker -> worker.kind() == kind))
        <p class="notice bad">${ui.t("waiting.NO_WORKER", null, ui.t("worker." + kind))}</p>
      @endif
    @endfor
    @if(lags.isEmpty())
      <p class="notice bad">${ui.t("lag.unknown")}</p>
    @endif
    <div class="halves">
      <section class="card">
        <header><h2>${ui.t("workers.running")}</h2></header>
        @template.part.table(ui, "name kind seenAt", rows = @`
          @for(var worker : workers)
            <tr><td>${worker.name()}</td><td>${ui.t("worker." + worker.kind())}</td><td>@template.part.time(worker.seenAt())</td></tr>
          @endfor
        `, empty = workers.isEmpty() ? "none" : null)
      </section>
      <section class="card">
        <header><h2>${ui.t("lag")}</h2></header>
        @template.part.table(ui, "topic #lag", rows = @`
          @for(var lag : lags)
            <tr><td>${lag.topic()}<small>${ui.t("lag.group", lag.group())}</small></td>@template.part.count(ui, lag.lag())</tr>
          @endfor
        `, empty = lags.isEmpty() ? "lag.unknown" : null)
      </section>
    </div>
  </div>
`)
