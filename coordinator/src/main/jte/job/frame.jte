@import gg.jte.Content
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param JobView view
@param String tab
@param Content body
@param boolean live = false
<%-- What all pages of one job share: its name, its buttons and its tabs. --%>
!{Job job = view.job();}
!{String base = "/jobs/" + job.id();}
@template.layout(ui, ui.t("job", job.id()) + " · " + ui.t("status." + job.outcome()), section = "jobs", body = @`
  @template.part.crumb(ui, job.month())
  <div class="stack" id="live" data-live="${!live || job.status().isFinished() ? null : job.status().isMoving() ? "1000" : "5000"}">
    <header class="head">
      <div>
        <h1>${ui.t("job", job.id())} <span class="muted">${ui.t("kind." + job.kind())}</span> <span id="status" role="status">@template.part.badge(ui, "status", job.outcome())</span></h1>
        <p>${ui.user(job.submittedBy())} · @template.part.time(job.submittedAt())@if(job.request().note() != null) · ${job.request().note()}@endif</p>
      </div>
      @template.job.buttons(ui, view, tab.equals("preview"))
    </header>
    <nav class="tabs" aria-label="${ui.t("nav.job")}">
      @template.part.tab(base, ui.t("job.overview"), tab.equals("overview"))
      @if(view.has(Offer.PREVIEW))
        @template.part.tab(base + "/preview", ui.t("preview"), tab.equals("preview"))
      @endif
      @if(!view.files().isEmpty())
        @template.part.tab(base + "/problems", ui.t("problems.tab", job.errors() + job.warnings()), tab.equals("problems"))
        @if(view.has(Offer.RESUBMIT))
          @template.part.tab(base + "/resubmit", ui.t("resubmit"), tab.equals("resubmit"))
        @endif
      @endif
      @if(view.progress().chunks() > 0 && ui.isStaff())
        @template.part.tab(base + "/chunks", ui.t("chunks"), tab.equals("chunks"))
      @endif
    </nav>
    @template.job.withheld(ui, view.offers())
    ${body}
  </div>
`)
