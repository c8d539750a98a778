@import io.sharerate.coordinator.report.CloseCheck
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param CloseCheck check
@param boolean closed
!{String base = "/months/" + check.month();}
!{boolean clear = check.concerns().isEmpty();}
@template.layout(ui, ui.t("close.title", check.month()), section = "months", body = @`
  <div class="narrow">
    @template.part.crumb(ui, check.month())
    <header class="head"><div><h1>${ui.t("close.title", check.month())}</h1><p>${ui.t("close.lead", check.revision())}</p></div></header>
    <div class="stack">
      <p class="${clear ? "notice good" : "notice warn"}">${ui.t(clear ? "close.clear" : check.revision() == 0 ? "close.empty" : "close.concerns")}</p>
      @if(!check.missingPartners().isEmpty())
        <section class="card">
          <header><h2>${ui.t("missing")} <small>${ui.n(check.missingPartners().size())}</small></h2></header>
          @template.part.missing(ui, check.missingPartners())
        </section>
      @endif
      @if(check.overClaims().total() > 0)
        <section class="card">
          <header><h2>${ui.t("overClaims")} <small>${ui.n(check.overClaims().total())}</small></h2><a href="${base}/over-claims">${ui.t("seeAll")}</a></header>
          @template.part.overClaims(ui, check.overClaims().items().stream().limit(5).toList())
        </section>
      @endif
      @if(check.shortfalls().total() > 0)
        <section class="card">
          <header><h2>${ui.t("shortfalls")} <small>${ui.n(check.shortfalls().total())}</small></h2><a href="${base}/shortfalls">${ui.t("seeAll")}</a></header>
          @template.part.shortfalls(ui, check.shortfalls().items().stream().limit(5).toList())
        </section>
      @endif
      @if(!check.outdated().isEmpty())
        <section class="card">
          <header><h2>${ui.t("outdated")}</h2>@if(!closed)<a href="${base}/refresh">${ui.t("kind.REFRESH")}</a>@endif</header>
          @template.part.outdated(ui, check.outdated())
        </section>
      @endif
      @if(!check.carried().isEmpty())
        <section class="card">
          <header><h2>${ui.t("carried")} <small>${ui.n(check.carried().size())}</small></h2></header>
          @template.part.table(ui, "partner right baseMonth #splits", rows = @`
            @for(var catalog : check.carried())
              <tr>
                <td>${catalog.partner()}</td>
                <td>${ui.t("right." + catalog.rightType())}</td>
                <td>${catalog.carriedFrom().toString()}</td>
                @template.part.count(ui, catalog.splits())
              </tr>
            @endfor
          `, tall = true)
        </section>
      @endif
      @if(check.standingEdits().total() > 0)
        <section class="card">
          <header><h2>${ui.t("edits")} <small>${ui.n(check.standingEdits().total())}</small></h2><a href="${base}/edits">${ui.t("seeAll")}</a></header>
          @template.edit.standing(ui, check.standingEdits().items().stream().limit(5).toList(), check.month(), changeable = false)
        </section>
      @endif
      @if(!check.unfinishedJobs().isEmpty())
        <section class="card">
          <header><h2>${ui.t("months.unfinished")} <small>${ui.n(check.unfinishedJobs().size())}</small></h2></header>
          @template.part.table(ui, "job kind status submittedBy", rows = @`
            @for(var job : check.unfinishedJobs())
              <tr>
                <td><a href="/jobs/${job.id()}">${ui.t("job", job.id())}</a></td>
                <td>${ui.t("kind." + job.kind())}</td>
                <td>@template.part.badge(ui, "status", job.status())</td>
                <td>${ui.user(job.submittedBy())}</td>
              </tr>
            @endfor
          `)
        </section>
      @endif
      <section class="card pad">
        @template.part.form(ui, base + "/close", body = @`
          <input type="hidden" name="revision" value="${check.revision()}">
          @template.part.field(ui, "reason", required = !clear)
        `, submit = ui.t("close"), allowed = ui.refusal() == null, cancel = base)
      </section>
    </div>
  </div>
`)
