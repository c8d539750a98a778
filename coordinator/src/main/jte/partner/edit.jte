@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.RightType
@import io.sharerate.model.Scope
@import java.util.List
@param Ui ui
@param Partner partner
@param RefusedException stillUsed
@param List<Partner> others
!{String title = partner == null ? ui.t("partners.add") : partner.code();}
@template.layout(ui, title, section = "partners", body = @`
  <div class="narrow stack">
    <nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/partners">${ui.t("partners")}</a></nav>
    <header class="head"><h1>${title}</h1></header>
    <section class="card pad">
      @template.part.form(ui, "/partners/edit", body = @`
        @if(partner == null)
          @template.part.field(ui, "code", required = true)
        @else
          <input type="hidden" name="code" value="${partner.code()}">
          @template.part.seen(FormSnapshot.of(partner))
        @endif
        @template.part.field(ui, "name", value = partner == null ? null : partner.name())
        @template.part.labelled(ui, "spellings", control = @`<textarea name="spellings" rows="3">${partner == null ? "" : String.join("\n", partner.spellings())}</textarea>`)
        @template.part.choice(ui, "defaultScope", List.of(Scope.TRACKS), chosen = partner == null ? null : partner.defaultScope(), prefix = "scope.", none = ui.t("scope.PARTNERS"))
        @template.part.choice(ui, "defaultRight", List.of(RightType.values()), chosen = partner == null ? null : partner.defaultRight(), prefix = "right.", none = ui.t("defaultRight.none"))
        @template.part.check(ui, "active", checked = partner == null || partner.active(), words = "activePartner")
        @template.part.check(ui, "mustTotal100", checked = partner != null && partner.mustTotal100())
      `, submit = ui.t("save"), cancel = "/partners")
    </section>
    @if(partner != null)
      <section class="card">
        <header><h2>${ui.t("partners.remove")}</h2></header>
        <div class="pad">
          @if(stillUsed != null)
            <p>${ui.t("partners.stillUsed")} ${ui.t(stillUsed)}</p>
          @else
            @template.part.form(ui, "/partners/remove", body = @`
              <p>${ui.t("partners.removeLead")}</p>
              <input type="hidden" name="code" value="${partner.code()}">
              @template.part.choice(ui, "into", others.stream().map(Partner::code).toList(), null, none = ui.t("into.none"))
            `, submit = ui.t("partners.remove"), style = "danger", confirm = ui.t("ask.removePartner", partner.code()))
          @endif
        </div>
      </section>
    @endif
  </div>
`)
