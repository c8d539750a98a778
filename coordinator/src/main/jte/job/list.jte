@import io.sharerate.coordinator.report.JobListReport
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobOutcome
@import java.util.List
@param Ui ui
@param Page<JobListReport.Item> jobs
@param Paging paging
@template.layout(ui, ui.t("jobs"), section = "jobs", body = @`
  <header class="head"><h1>${ui.t("jobs")}</h1></header>
  <section class="card">
    <form class="filters">
      @template.part.field(ui, "month", value = ui.parameter("month"), type = "month")
      @template.part.choice(ui, "status", List.of(JobOutcome.values()), ui.parameter("status"), prefix = "status.", none = ui.t("all"))
      @if(ui.isStaff())
        @template.part.field(ui, "partner", value = ui.parameter("partner"))
      @endif
      @template.part.field(ui, "file", value = ui.parameter("file"), words = "fileName")
      <button>${ui.t("filter")}</button>
    </form>
    <div id="live" data-live="3000">
      @template.part.jobs(ui, jobs.items(), "jobs.none")
      @template.part.pager(ui, paging, jobs.items().size(), total = jobs.total())
    </div>
    <footer>${ui.t("jobs.againstBase")}</footer>
  </section>
`)
