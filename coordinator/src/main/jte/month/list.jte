@import io.sharerate.coordinator.report.JobListReport
@import io.sharerate.coordinator.report.Overview
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.store.Coverage
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param Page<Overview.Summary> months
@param Paging paging
@param List<JobListReport.Item> unfinished
@param YearMonth latest
@param List<Coverage.Missing> missing
@template.layout(ui, ui.t("months"), section = "months", body = @`
  <header class="head">
    <h1>${ui.t("months")}</h1>
    <div class="buttons">
      <form class="buttons" action="/months">
        <input type="month" name="month" required placeholder="YYYY-MM" aria-label="${ui.t("field.month")}">
        <button>${ui.t("months.open")}</button>
      </form>
      @if(ui.maySend())
        <a class="button primary" href="/upload">${ui.t("upload.title")}</a>
      @endif
    </div>
  </header>
  <div id="live" data-live="5000" class="stack">
    @if(!unfinished.isEmpty())
      <section class="card">
        <header><h2>${ui.t("months.unfinished")}</h2><a href="/jobs">${ui.t("jobs.all")}</a></header>
        @template.part.jobs(ui, unfinished, "jobs.none")
      </section>
    @endif
    <section class="card">
      @if(!unfinished.isEmpty())
        <header><h2>${ui.t("months.all")}</h2></header>
      @endif
      @template.part.table(ui, "month state #revision #splits #partners #missing publishedAt activeJob", rows = @`
        @for(var month : months.items())
          <tr>
            <th scope="row"><a href="/months/${month.month().toString()}">${month.month().toString()}</a></th>
            <td>@template.month.state(ui, month)@if(month.outdatedSplits() > 0) <a class="off" href="/months/${month.month().toString()}">${ui.t("outdated.short")}</a>@endif</td>
            @template.part.count(ui, month.revision())
            @template.part.count(ui, month.splits())
            @template.part.count(ui, month.partners())
            @if(month.missingPartners() == 0)
              @template.part.count(ui, 0)
            @else
              <td class="n"><a class="off" href="/months/${month.month().toString()}#missing">${ui.n(month.missingPartners())}</a></td>
            @endif
            <td>@template.part.time(month.publishedAt())</td>
            <td>@if(month.activeJob() != null)<a href="/jobs/${month.activeJob()}">${ui.t("job", month.activeJob())}</a>@endif</td>
          </tr>
        @endfor
      `, empty = months.items().isEmpty() ? "months.none" : null)
      @template.part.pager(ui, paging, months.items().size(), total = months.total())
    </section>
    @if(!missing.isEmpty())
      <section class="card">
        <header><h2>${ui.t("missing.in", latest)}</h2></header>
        @template.part.missing(ui, missing)
      </section>
    @endif
  </div>
`)
