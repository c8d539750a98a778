@import io.sharerate.coordinator.closing.MonthClose
@import io.sharerate.coordinator.report.JobListReport
@import io.sharerate.coordinator.report.Overview
@import io.sharerate.coordinator.report.RevisionReport
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@import java.util.Map
@import java.util.Set
@param Ui ui
@param Overview.Summary month
@param RefusedException notClosable
@param Overview.Senders senders
@param List<MonthClose> closes
@param List<JobListReport.Item> jobs
@param Page<RevisionReport.Revision> revisions
@param Set<Integer> kept
@param Map<Integer, RefusedException> unrestorable
@param Paging paging
!{String name = month.month().toString();}
!{String base = "/months/" + name;}
!{boolean changeable = ui.mayChangeRates(month.closed());}
@template.layout(ui, name, section = "months", body = @`
  <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/">${ui.t("months")}</a></nav>
  <div id="live" data-live="${month.unfinishedJobs() > 0 ? "3000" : null}" class="stack">
    <header class="head">
      <h1>${name} @template.month.state(ui, month)</h1>
      <div class="buttons">
        @if(changeable)
          @if(month.splits() > 0)
            <a class="button danger" href="${base}/delete">${ui.t("month.delete")}</a>
          @endif
          <a class="button" href="${base}/carry-forward">${ui.t("kind.CARRY_FORWARD")}</a>
          @if(notClosable == null)
            <a class="button" href="${base}/close">${ui.t("close")}</a>
          @endif
          <a class="button primary" href="/upload?month=${name}">${ui.t("upload.title")}</a>
        @elseif(ui.maySend() && !month.closed())
          <a class="button primary" href="/upload?month=${name}">${ui.t("upload.title")}</a>
        @elseif(month.closed() && ui.isAdmin())
          <a class="button" href="${base}/reopen">${ui.t("reopen")}</a>
        @endif
      </div>
    </header>
    @if(month.closed())
      <p class="notice">${ui.t("month.closed", month.closedRevision())}</p>
    @elseif(changeable && notClosable != null)
      <p class="notice" id="withheld">${ui.t("withheld", ui.t("close"), ui.t(notClosable))}</p>
    @endif
    @if(month.outdatedSplits() > 0)
      @template.part.refresh(ui, month.month(), ui.t("outdated.month", month.outdatedSplits()), offered = ui.mayChangeRates(month.closed()))
    @endif
    <section class="card">
      <dl class="stats">
        @template.part.stat(ui.t("column.revision"), ui.n(month.revision()))
        @template.part.stat(ui.t("column.splits"), ui.n(month.splits()))
        @template.part.stat(ui.t("column.partners"), ui.n(month.partners()))
        @template.part.stat(ui.t("column.missing"), ui.n(month.missingPartners()), tone = month.missingPartners() > 0 ? "off" : null)
      </dl>
      @if(month.revision() > 0)
        <footer class="links">
          <a href="/tracks?month=${name}">${ui.t("tracks")}</a>
          <a href="/compare?from=${month.month().minusMonths(1).toString()}&amp;to=${name}">${ui.t("month.compare")}</a>
          @if(ui.isStaff())
            <a href="${base}/over-claims">${ui.t("overClaims")}</a>
            <a href="${base}/shortfalls">${ui.t("shortfalls")}</a>
            <a href="${base}/edits">${ui.t("edits")}</a>
          @endif
          <a href="${base}/rates.xlsx?revision=${month.revision()}">${ui.t("download.xlsx")}</a>
          <a href="${base}/rates.csv?revision=${month.revision()}">${ui.t("download.csv")}</a>
        </footer>
      @endif
    </section>
    @template.month.closes(ui, closes)
    @template.month.revisions(ui, month, revisions, kept, unrestorable, paging)
    <div class="halves">
      <section class="card">
        <header><h2>${ui.t("month.received")}</h2></header>
        @template.part.table(ui, "partner right #splits actions", rows = @`
          @for(var catalog : senders.catalogs())
            <tr>
              <td><a href="${Link.to("/tracks").with("month", name).with("partner", catalog.partner()).href()}">${catalog.partner()}</a>@if(catalog.carriedFrom() != null)<small>${ui.t("carried.from", catalog.carriedFrom())}</small>@endif</td>
              <td>${ui.t("right." + catalog.rightType())}</td>
              @template.part.count(ui, catalog.splits())
              <td class="actions"><a href="${Link.to(base + "/rates.xlsx").with("revision", month.revision()).with("partner", catalog.partner()).href()}" title="${ui.t("month.partnerExport", catalog.partner())}">${ui.t("download.short")}</a></td>
            </tr>
          @endfor
        `, empty = senders.catalogs().isEmpty() ? "month.empty" : null, tall = true)
      </section>
      <section class="card" id="missing">
        <header><h2>${ui.t("missing")}</h2></header>
        @template.part.missing(ui, senders.missing())
      </section>
    </div>
    <section class="card">
      <header><h2>${ui.t("month.jobs")}</h2><a href="/jobs?month=${name}">${ui.t("jobs.all")}</a></header>
      @template.part.jobs(ui, jobs, "jobs.none")
    </section>
  </div>
`)
