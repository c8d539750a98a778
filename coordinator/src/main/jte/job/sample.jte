@import io.sharerate.coordinator.web.console.page.ReadingForm
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.Field
@import io.sharerate.sheet.ReadSettings
@import java.util.Objects
@param Ui ui
@param ReadingForm.Sheet sheet
<section class="card">
  <header><h2>${sheet.file()} <small>${sheet.sample().name()}</small></h2><p>${ui.t("resubmit.columns")}</p></header>
  <div class="scroll tall">
    <table class="sheet">
      <thead>
      <tr>
        <th scope="col"><span class="unseen">${ui.t("column.row")}</span></th>
        @for(var column : sheet.columns())
          !{String field = column.sample().field();}
          <th scope="col">
            <label class="${field == null ? "field asked" : "field"}">
              <span>${column.sample().letter()}<span class="unseen"> ${column.sample().header()}</span></span>
              <select name="column">
                <option value="">${field == null || !column.chosen().isEmpty() ? ui.t(column.chosen().isEmpty() ? "resubmit.unread" : "automatic") : ui.t("resubmit.found", ui.t("sheetField." + field))}</option>
                @for(Field each : Field.values())
                  <option value="${column.key()}=${each.column()}" selected="${each.column().equals(column.chosen())}">${ui.t("sheetField." + each.column())}</option>
                @endfor
                <option value="${column.key()}=${ReadSettings.IGNORE}" selected="${ReadSettings.IGNORE.equals(column.chosen())}">${ui.t("sheetField.ignore")}</option>
              </select>
            </label>
          </th>
        @endfor
      </tr>
      </thead>
      <tbody>
      @for(var row : sheet.sample().rows())
        <tr class="${Objects.equals(row.number(), sheet.sample().headerRow()) ? "group" : null}">
          <th scope="row" class="n muted">${row.number()}</th>
          @for(int i = 0; i < sheet.columns().size(); i++)
            <td>${i < row.cells().size() ? row.cells().get(i) : ""}</td>
          @endfor
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>
