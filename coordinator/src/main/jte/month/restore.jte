@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.request.ErrorCode
@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.List
@import java.util.Objects
@param Ui ui
@param YearMonth month
@param int revision
@param FormSnapshot seen
@param String partner = null
@param List<Partner> choices = null
!{String whose = partner == null ? "" : ".partner";}
!{String title = ui.t("restore.title" + whose, month, revision, partner);}
@template.layout(ui, title, section = "months", body = @`
  <div class="narrow">
    @template.part.crumb(ui, month)
    <header class="head"><div><h1>${title}</h1><p>${ui.t(choices != null ? "restore.choose" : "restore.lead" + whose, month, revision, partner)}</p></div></header>
    @if(choices != null)
      <section class="card">
        <form class="filters">
          <input type="hidden" name="revision" value="${revision}">
          @template.part.partnerChoice(ui, choices)
          <button class="primary">${ui.t("restore.next")}</button>
        </form>
      </section>
    @else
      <section class="card pad">
        @template.part.form(ui, ui.path(), body = @`
          <input type="hidden" name="revision" value="${revision}">
          <input type="hidden" name="partner" value="${Objects.toString(partner, "")}">
          @template.part.seen(seen)
          @if(ui.refusal() == null)
            <p><a href="${Link.to("/compare").with("from", month).with("to", month).with("toRevision", revision).with("partner", partner).href()}">${ui.t("restore.compare" + whose, revision, partner)}</a></p>
          @endif
          @if(ui.refusal() == null || ui.refusal().code() == ErrorCode.PARTNER_NOW_SPELLING)
            <p><a href="${ui.here().with("choose", true).href()}">${ui.t("restore.other" + whose)}</a></p>
          @endif
          @template.part.options(ui)
        `, submit = ui.t("kind.RESTORE"), allowed = ui.refusal() == null, cancel = "/months/" + month)
      </section>
    @endif
  </div>
`)
