@import io.sharerate.coordinator.job.Execution
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.api.JobResponse
@import java.time.Duration
@import java.time.Instant
@import java.util.List
@import java.util.Objects
@import java.util.stream.Collectors
@param Ui ui
@param Job job
@param List<Execution> executions
<section class="card">
  <header><h2>${ui.t("executions")}</h2></header>
  @template.part.table(ui, "step status startedAt #took #reads #writes #filtered #skipped #commits #rollbacks context", rows = @`
    @for(var execution : executions)
      <tr class="group">
        <th scope="row" class="nowrap">${ui.t("execution", execution.n())}</th>
        <td>@template.part.badge(ui, "status", job.outcomeOf(execution, execution.status()))</td>
        <td>@template.part.time(execution.startedAt())</td>
        <td class="n">${ui.duration(Duration.between(execution.startedAt(), Objects.requireNonNullElse(execution.endedAt(), Instant.now())))}</td>
        <td colspan="7">@if(execution.changedNothing())${ui.t("execution.noop")}@endif @template.part.reason(ui, execution.failure())</td>
      </tr>
      @for(var step : execution.steps())
        <tr>
          <td class="indent nowrap">${ui.t("step." + step.name())}</td>
          <td>@template.part.badge(ui, "status", job.outcomeOf(execution, step.status()))</td>
          <td>@template.part.time(step.startedAt())</td>
          <td class="n">${ui.duration(Duration.between(step.startedAt(), Objects.requireNonNullElse(step.endedAt(), Instant.now())))}</td>
          @for(long count : List.of(step.reads(), step.writes(), step.filtered(), step.skipped(), step.commits(), step.rollbacks()))
            @template.part.count(ui, count)
          @endfor
          <td>${step.context().entrySet().stream().map(fact -> ui.t("context." + fact.getKey(), fact.getValue())).sorted().collect(Collectors.joining(", "))}</td>
        </tr>
      @endfor
    @endfor
  `, empty = executions.isEmpty() ? "executions.none" : null)
</section>
