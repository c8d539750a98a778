@import io.sharerate.coordinator.console.page.Ui
@import io.sharerate.coordinator.partner.Partner
@import io.sharerate.sheet.ReadSettings
@import java.util.List
@import java.util.Set
@param Ui ui
@param List<Partner> partners
@param ReadSettings settings = io.sharerate.sheet.ReadSettings.DEFAULT
@param String encoding = null
@param Set<String> asked = java.util.Set.of()
@param List<String> sheets = java.util.List.of()
<div class="grid">
  @template.part.field(ui, "partner", value = settings.partner(), words = "filePartner", list = "partners", asked = asked.contains("partner"))
  @template.part.choice(ui, "shareUnit", List.of("percent", "fraction"), settings.shareUnit(), prefix = "shareUnit.", none = ui.t("automatic"), asked = asked.contains("shareUnit"))
  @template.part.choice(ui, "dateOrder", List.of("ymd", "dmy", "mdy"), settings.dateOrder(), prefix = "dateOrder.", none = ui.t("automatic"), asked = asked.contains("dateOrder"))
  @template.part.encoding(ui, encoding, asked = asked.contains("encoding"))
  @template.part.field(ui, "sheet", value = settings.sheet(), list = "sheets", asked = asked.contains("sheet"))
</div>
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
