@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.request.Page
@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.partner.LayoutRepository
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.model.Scope
@import java.util.List
@import java.util.Map
@import java.util.Objects
@param Ui ui
@param Page<Partner> partners
@param List<LayoutRepository.Saved> layouts
@param Paging paging
@template.layout(ui, ui.t("partners"), section = "partners", body = @`
  <header class="head">
    <h1>${ui.t("partners")}</h1>
    @if(ui.isAdmin())
      <div class="buttons">
        <a class="button" href="/partners/import">${ui.t("partners.import")}</a>
        <a class="button primary" href="/partners/edit">${ui.t("partners.add")}</a>
      </div>
    @endif
  </header>
  <div class="stack">
    <section class="card">
      <form class="filters" role="search">
        @template.part.field(ui, "search", value = ui.parameter("search"))
        <button>${ui.t("search")}</button>
      </form>
      @template.part.table(ui, "code name spellings status defaultScope defaultRight mustTotal100 actions", rows = @`
        @for(Partner partner : partners.items())
          <tr>
            <th scope="row">${partner.code()}</th>
            <td>${partner.name()}</td>
            <td><ul class="tags">@for(String spelling : partner.spellings())<li>${spelling}</li>@endfor</ul></td>
            <td>@template.part.badge(ui, "standing", partner.active() ? "ACTIVE" : "INACTIVE")</td>
            <td>${ui.t("scope.short." + Objects.requireNonNullElse(partner.defaultScope(), Scope.PARTNERS))}</td>
            <td>${ui.t(partner.defaultRight() == null ? "defaultRight.none" : "right." + partner.defaultRight())}</td>
            <td class="${partner.mustTotal100() ? null : "muted"}">${ui.t(partner.mustTotal100() ? "yes" : "no")}</td>
            <td class="actions">@if(ui.isAdmin())<a href="${Link.to("/partners/edit").with("code", partner.code()).href()}">${ui.t("edit")}</a>@endif</td>
          </tr>
        @endfor
      `, empty = partners.items().isEmpty() ? "partners.none" : null)
      @template.part.pager(ui, paging, partners.items().size(), total = partners.total())
    </section>
    <section class="card">
      <header><h2>${ui.t("layouts")}</h2></header>
      @template.part.table(ui, "partner settings savedBy savedAt actions", rows = @`
        @for(var layout : layouts)
          <tr>
            <th scope="row">${layout.partner()}</th>
            <td>@template.partner.settings(ui, layout.settings())</td>
            <td>${layout.savedBy()}</td>
            <td>@template.part.time(layout.savedAt())</td>
            <td class="actions">
              @if(ui.isOperator())
                @template.part.button(ui, "/layouts/delete", ui.t("layouts.delete"), style = "link danger", confirm = ui.t("ask.deleteLayout", layout.partner()),
                    values = Map.of("partner", layout.partner(), "layout", layout.layout(), "seen", FormSnapshot.of(layout, "savedBy", "savedAt")))
              @endif
            </td>
          </tr>
        @endfor
      `, empty = layouts.isEmpty() ? "layouts.none" : null)
    </section>
  </div>
`)
