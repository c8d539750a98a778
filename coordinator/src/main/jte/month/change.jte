@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.plan.Outdated
@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.JobKind
@import java.time.YearMonth
@import java.util.List
@param Ui ui
@param JobKind kind
@param YearMonth month
@param List<Partner> partners
@param FormSnapshot seen = null
@param Job undone = null
@param List<Outdated> outdated = null
!{Long subject = undone == null ? null : undone.id();}
!{String title = ui.t("change.title." + kind, month, subject);}
@template.layout(ui, title, section = "months", body = @`
  <div class="narrow">
    @template.part.crumb(ui, month)
    <header class="head"><div><h1>${title}</h1><p>${ui.t("change.lead." + kind, month, subject)}</p></div></header>
    <section class="card pad">
      @template.part.form(ui, ui.path(), body = @`
        @if(undone != null)
          <p class="notice">${ui.t("change.undone", undone.written().added(), undone.written().changed(), undone.written().removed())}</p>
        @elseif(outdated != null)
          @template.part.outdated(ui, outdated)
        @else
          <div class="grid">
            @if(kind == JobKind.CARRY_FORWARD)
              @template.part.field(ui, "from", type = "month", words = "carryFrom")
            @endif
            @template.part.partnerChoice(ui, partners)
          </div>
        @endif
        @if(seen != null)
          @template.part.seen(seen)
        @endif
        @template.part.options(ui, review = kind == JobKind.DELETE)
      `, submit = ui.t("kind." + kind), allowed = ui.refusal() == null, style = kind == JobKind.DELETE ? "primary danger" : "primary", cancel = undone == null ? "/months/" + month : "/jobs/" + undone.id())
    </section>
  </div>
`)
