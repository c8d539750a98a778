@import io.sharerate.model.ReadOption
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.JobRequest
@import io.sharerate.coordinator.job.JobSource
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.sheet.ReadSettings
@import java.util.List
@param Ui ui
@param List<Partner> partners
@param JobRequest earlier
!{JobSource source = earlier == null || earlier.source().settings() == null ? JobSource.upload(null, ReadSettings.DEFAULT, false) : earlier.source();}
!{ReadSettings settings = source.settings();}
@template.layout(ui, ui.t("upload"), section = "upload", body = @`
  <div class="narrow">
    <header class="head">
      <div><h1>${ui.t("upload.title")}</h1><p>${ui.t("upload.lead")}</p></div>
      <a class="button" href="/template.xlsx">${ui.t("upload.template")}</a>
    </header>
    <section class="card pad">
      @template.part.form(ui, "/upload", body = @`
        @template.part.drop(ui, true)
        <div class="grid">
          @template.part.field(ui, "month", value = ui.parameter("month"), type = "month", required = true)
          <div class="double">@template.part.choice(ui, "scope", ui.scopes(), source.scope(), prefix = "scope.", none = ui.t("scope.default"))</div>
        </div>
        @template.part.check(ui, "check", checked = earlier != null && earlier.check())
        @template.part.options(ui, request = earlier, open = !settings.equals(ReadSettings.DEFAULT), more = @`
          @template.part.reading(ui, partners, settings = settings)
          <div class="halves">
            @template.part.labelled(ui, "columnLines", control = @`<textarea name="columnLines" rows="2">${ui.lines(ReadOption.COLUMN, settings.columns())}</textarea>`)
            @template.part.labelled(ui, "rightLines", control = @`<textarea name="rightLines" rows="2">${ui.lines(ReadOption.RIGHT, settings.rights())}</textarea>`)
          </div>
          @template.part.check(ui, "saveLayout", checked = source.saveLayout())
          @template.part.check(ui, "skipInvalid", checked = settings.skipInvalid())
          @template.part.check(ui, "rerun")
        `)
      `, submit = ui.t("upload.submit"), files = true)
    </section>
  </div>
`)
