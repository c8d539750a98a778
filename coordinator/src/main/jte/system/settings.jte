@import io.sharerate.coordinator.access.Settings
@import io.sharerate.coordinator.job.Job
@import io.sharerate.coordinator.request.FormSnapshot
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param Settings settings
@param List<Job> purges
@template.system.frame(ui, ui.t("settings"), body = @`
  <div class="halves">
    <section class="card">
      <header><h2>${ui.t("settings.policy")}</h2></header>
      <div class="pad">
        @template.part.form(ui, "/settings", body = @`
          @template.part.seen(FormSnapshot.of(settings, "separateApprover", "revisionDays", "uploadDays", "payloadHours"))
          @template.part.choice(ui, "separateApprover", List.of(false, true), settings.separateApprover(), prefix = "separateApprover.")
          @template.part.field(ui, "revisionDays", value = settings.revisionDays(), type = "number", required = true)
          @template.part.field(ui, "uploadDays", value = settings.uploadDays(), type = "number", required = true)
          @template.part.field(ui, "payloadHours", value = settings.payloadHours(), type = "number", required = true)
        `, submit = ui.t("save"), allowed = ui.isAdmin(), confirm = ui.t("ask.settings"))
      </div>
    </section>
    <div class="stack">
      <section class="card">
        <header><h2>${ui.t("settings.load")}</h2></header>
        <div class="pad">
          @template.part.form(ui, "/settings/chunks-in-flight", body = @`
            @template.part.seen(FormSnapshot.of(settings, "chunksInFlight"))
            @template.part.field(ui, "chunksInFlight", value = settings.chunksInFlight(), type = "number", required = true)
          `, submit = ui.t("save"), allowed = ui.isOperator())
        </div>
      </section>
      @if(ui.isAdmin())
        <section class="card">
          <header><h2>${ui.t("kind.PURGE")}</h2></header>
          <div class="pad">
            @template.part.form(ui, "/purge", body = @`
              <p>${ui.t("purge.lead")}</p>
              @for(Job purge : purges)
                <p><a href="/jobs/${purge.id()}">${ui.t("purge.job", purge.id(), purge.month())}</a> @template.part.badge(ui, "status", purge.status())</p>
              @endfor
            `, submit = ui.t("purge.now"), style = "danger", confirm = ui.t("ask.purge"))
          </div>
        </section>
      @endif
    </div>
  </div>
`)
