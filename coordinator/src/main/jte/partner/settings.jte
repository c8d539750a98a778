@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.sheet.ReadSettings
@param Ui ui
@param ReadSettings settings
<ul class="tags">
  @if(settings.partner() != null)<li>${ui.t("field.partner")}: ${settings.partner()}</li>@endif
  @if(settings.skipInvalid())<li>${ui.t("field.skipInvalid")}</li>@endif
  @if(settings.shareUnit() != null)<li>${ui.t("shareUnit." + settings.shareUnit())}</li>@endif
  @if(settings.dateOrder() != null)<li>${ui.t("dateOrder." + settings.dateOrder())}</li>@endif
  @if(settings.encoding() != null)<li>${ui.t("field.encoding")}: ${settings.encoding()}</li>@endif
  @if(settings.sheet() != null)<li>${ui.t("field.sheet")}: ${settings.sheet()}</li>@endif
  @for(var column : settings.columns().entrySet())
    <li>${column.getKey()} → ${ui.t("sheetField." + column.getValue())}</li>
  @endfor
  @for(var right : settings.rights().entrySet())
    <li>${right.getKey().isEmpty() ? ui.t("field.fileRight") : right.getKey()} → ${ui.t("right." + right.getValue())}</li>
  @endfor
  @for(String filter : ui.filters(settings.only()))
    <li>${ui.t("field.onlyLines")}: ${filter}</li>
  @endfor
  @for(String filter : ui.filters(settings.skip()))
    <li>${ui.t("field.skipLines")}: ${filter}</li>
  @endfor
</ul>
