@import io.sharerate.model.ReadOption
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
  @if(ui.isStaff())
    @template.part.field(ui, "partner", value = settings.partner(), words = "filePartner", list = "partners", asked = asked.contains("partner"))
  @endif
  @template.part.choice(ui, "right", List.of(RightType.values()), settings.rights().get(ReadSettings.NO_SPELLING), prefix = "right.", none = ui.t("automatic"), words = "fileRight", asked = asked.contains("right"))
  @for(ReadOption option : ReadOption.values())
    !{String name = option.parameter();}
    @if(!option.choices().isEmpty())
      @template.part.choice(ui, name, option.choices(), settings.value(option), prefix = name + ".", none = ui.t("automatic"), asked = asked.contains(name))
    @elseif(option == ReadOption.ENCODING)
      @template.part.encoding(ui, settings.encoding(), asked = asked.contains(name))
    @elseif(option != ReadOption.PARTNER && !option.isRepeatable())
      @template.part.field(ui, name, value = settings.value(option), list = option == ReadOption.SHEET ? "sheets" : null, asked = asked.contains(name))
    @endif
  @endfor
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
