@import io.sharerate.model.RightType
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.sheet.ReadSettings
@import java.util.List
@import java.util.Set
@param Ui ui
@param List<Partner> partners
@param ReadSettings settings = io.sharerate.sheet.ReadSettings.DEFAULT
@param Set<String> asked = java.util.Set.of()
@param List<String> sheets = java.util.List.of()
<div class="grid">
  @template.part.field(ui, "partner", value = settings.partner(), words = "filePartner", list = "partners", asked = asked.contains("partner"))
  @template.part.choice(ui, "right", List.of(RightType.values()), settings.rights().get(ReadSettings.NO_SPELLING), prefix = "right.", none = ui.t("automatic"), words = "fileRight", asked = asked.contains("right"))
  @template.part.choice(ui, "shareUnit", ReadSettings.SHARE_UNITS, settings.shareUnit(), prefix = "shareUnit.", none = ui.t("automatic"), asked = asked.contains("shareUnit"))
  @template.part.choice(ui, "dateOrder", List.of("ymd", "dmy", "mdy"), settings.dateOrder(), prefix = "dateOrder.", none = ui.t("automatic"), asked = asked.contains("dateOrder"))
  @template.part.encoding(ui, settings.encoding(), asked = asked.contains("encoding"))
  @template.part.field(ui, "sheet", value = settings.sheet(), list = "sheets", asked = asked.contains("sheet"))
</div>
@template.part.rowFilters(ui, settings)
<datalist id="partners">
  @for(Partner partner : partners)
    <option value="${partner.code()}">${partner.name()}</option>
  @endfor
</datalist>
<datalist id="sheets">
  @for(String sheet : sheets)
    <option value="${sheet}"></option>
  @endfor
</datalist>
