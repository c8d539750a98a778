@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.ReadOption
@import io.sharerate.sheet.ReadSettings
@param Ui ui
@param ReadSettings settings
<ul class="tags">
  @for(ReadOption option : ReadOption.values())
    !{String value = settings.value(option);}
    @if(value != null)
      <li>${option.choices().isEmpty() ? ui.t("field." + option.parameter()) + ": " + value : ui.t(option.parameter() + "." + value)}</li>
    @endif
  @endfor
  @if(settings.skipInvalid())<li>${ui.t("field.skipInvalid")}</li>@endif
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
