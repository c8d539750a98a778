@import io.sharerate.coordinator.request.ProblemWords
@import io.sharerate.coordinator.web.console.page.ReadingForm
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.JobRequest
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.model.RightType
@import io.sharerate.sheet.Problem
@import io.sharerate.sheet.ReadSettings
@import java.util.List
@param Ui ui
@param JobView view
@param ReadingForm settling
@param List<Partner> partners
!{JobRequest request = view.job().request();}
!{ReadSettings settings = settling.settings();}
@template.job.frame(ui, view, "resubmit", body = @`
  <div class="${settling.problems().isEmpty() ? "notice" : "notice warn"}">
    <strong>${ui.t("resubmit.lead")}</strong>
    <ul>
      @for(Problem problem : settling.problems())
        <li>${ui.t(ProblemWords.of(problem))}</li>
      @endfor
    </ul>
    @if(settling.proposes())
      <p>${ui.t("resubmit.proposed")}</p>
    @endif
    @if(settling.asked().contains("encoding"))
      <div class="buttons">
        @for(String encoding : List.of("cp949", "utf-8"))
          <a class="button" href="${ui.here().with("encoding", encoding).href()}">${ui.t("resubmit.tryEncoding", encoding)}</a>
        @endfor
      </div>
    @endif
  </div>
  @template.part.form(ui, ui.path(), body = @`
    @for(var sheet : settling.sheets())
      @template.job.sample(ui, sheet)
    @endfor
    <section class="card">
      <header><h2>${ui.t("resubmit.reading")}</h2></header>
      <div class="pad stack">
        @if(!settling.rights().isEmpty())
          <div class="grid">
            @for(var right : settling.rights().entrySet())
              <label class="${right.getValue().isEmpty() ? "field asked" : "field"}">
                <span>${ui.t("resubmit.right", right.getKey())}</span>
                <select name="right">
                  <option value="">${ui.t("choose")}</option>
                  @for(RightType type : RightType.values())
                    <option value="${right.getKey()}=${type}" selected="${type.name().equals(right.getValue())}">${ui.t("right." + type)}</option>
                  @endfor
                </select>
              </label>
            @endfor
          </div>
        @endif
        @template.part.reading(ui, partners, settings = settings, asked = settling.asked(), sheets = settling.sheetNames())
        @template.part.check(ui, "saveLayout", checked = request.source().saveLayout() || !settling.problems().isEmpty())
        @template.part.check(ui, "skipInvalid", checked = request.source().settings().skipInvalid())
        <div class="grid">
          @template.part.field(ui, "month", value = view.job().month(), type = "month", required = true)
          <div class="double">@template.part.choice(ui, "scope", ui.scopes(), request.source().scope(), prefix = "scope.", none = ui.t("scope.default"))</div>
        </div>
        @template.part.check(ui, "check", checked = request.check())
        @template.part.options(ui, request = request, more = @`@template.part.check(ui, "rerun")`)
      </div>
    </section>
  `, submit = ui.t("resubmit.submit"), cancel = "/jobs/" + view.job().id())
`)
