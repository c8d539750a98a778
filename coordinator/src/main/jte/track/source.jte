@import io.sharerate.coordinator.report.Rate
@import io.sharerate.coordinator.report.SplitSource
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param SplitSource source
!{Rate rate = source.rate();}
@template.layout(ui, ui.t("source.title", rate.trackId()), section = "tracks", body = @`
  @template.part.crumb(ui, source.month())
  <header class="head"><h1>${ui.t("source.title", rate.trackId())} <small>${ui.t("snapshot", source.month(), source.revision())}</small></h1></header>
  <div class="stack">
    @if(source.status() != SplitSource.Finding.FOUND)
      <p class="${source.status() == SplitSource.Finding.NO_FILE ? "notice" : "notice warn"}">${source.message()}</p>
    @endif
    <section class="card">
      @template.part.table(ui, "track shares", rows = @`
        <tr class="split">
          <td>@template.part.splitName(ui, rate.partner(), rate.trackId(), rate.rightType(), rate.title())</td>
          <td class="side wide">@template.part.split(ui, rate.lines(), source.month(), revision = source.revision())</td>
        </tr>
      `)
    </section>
    <section class="card">
      <header><h2>${ui.t("source.job")}</h2></header>
      <dl class="facts">
        <div><dt>${ui.t("column.job")}</dt><dd><a href="/jobs/${source.job()}">${ui.t("job", source.job())}</a> <span class="muted">${ui.t("kind." + source.kind())} · ${source.jobMonth().toString()}</span></dd></div>
        <div><dt>${ui.t("column.submittedBy")}</dt><dd>${source.submittedBy()} <span class="muted">@template.part.time(source.submittedAt())</span></dd></div>
        @if(source.approvedBy() != null)
          @template.part.stat(ui.t("job.approver"), source.approvedBy())
        @endif
        @if(source.note() != null)
          @template.part.stat(ui.t("column.note"), source.note())
        @endif
        @if(source.file() != null && source.sheets().isEmpty())
          @template.part.stat(ui.t("column.file"), source.file())
        @endif
        @if(!source.via().isEmpty())
          <div>
            <dt>${ui.t("source.via")}</dt>
            <dd>
              @for(var step : source.via())
                <div><a href="/jobs/${step.job()}">${ui.t("job", step.job())}</a> <span class="muted">${ui.t("kind." + step.kind())} · ${ui.t("snapshot", step.month(), step.revision())}</span></div>
              @endfor
            </dd>
          </div>
        @endif
      </dl>
    </section>
    @if(source.sentFrom() != null)
      <p class="notice">${ui.t("source.sentFrom", source.sentFrom().toString())}
        @if(source.earlier() != null)
          @template.part.sourceLink(ui, source.earlier().month(), source.earlier().revision(), rate.partner(), rate.trackId(), rate.rightType())
        @endif
      </p>
    @endif
    @for(var sheet : source.sheets())
      <section class="card">
        <header><h2>${sheet.file()} <small>${sheet.sheet()}</small></h2><p>${ui.t("source.rows")}</p></header>
        <div class="scroll tall" tabindex="0">
          <table class="sheet">
            <thead>
            <tr>
              <th scope="col">${ui.t("column.row")}</th>
              @for(var column : sheet.columns())
                <th scope="col"><span class="muted">${column.letter()}</span> ${column.header()}<small>${ui.t(column.field() == null ? "resubmit.unread" : "sheetField." + column.field())}</small></th>
              @endfor
            </tr>
            </thead>
            <tbody>
            @for(var row : sheet.rows())
              <tr>
                <th scope="row" class="n">${row.number()}</th>
                @for(String cell : row.cells())
                  <td class="${cell == null ? "muted" : null}">${cell == null ? ui.t("source.withheld") : cell}</td>
                @endfor
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      </section>
    @endfor
  </div>
`)
