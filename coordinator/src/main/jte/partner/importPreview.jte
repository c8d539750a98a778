@import io.sharerate.coordinator.partner.PartnerImporter
@import io.sharerate.coordinator.request.FieldChange
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param PartnerImporter.Imported preview
<%-- It stands in the form, so that its button sends the chosen file again. --%>
!{List<PartnerImporter.Change> shown = preview.changes().stream().limit(500).toList();}
<div class="notice warn">
  <strong>${ui.t("partners.previewed", preview.added(), preview.changed(), preview.unchanged())}</strong>
  @if(!preview.unknownColumns().isEmpty())
    <p>${ui.t("partners.unreadColumns", String.join(", ", preview.unknownColumns()))}</p>
  @endif
  @if(!preview.unreadSheets().isEmpty())
    <p>${ui.t("partners.unreadSheets", String.join(", ", preview.unreadSheets()))}</p>
  @endif
  <ul class="tall">
    @for(var change : shown)
      <li>
        ${change.code()} @template.part.badge(ui, "change", change.added() ? "ADDED" : "CHANGED")
        @for(FieldChange field : change.fields())
          @if(field.field().equals("spellings"))
            <small>${ui.t("field.spellings")}</small>
            <ul class="tags">@for(var spelling : field.to())<li>${spelling.asString()}</li>@endfor</ul>
          @else
            <small>${field.say(ui.language())}</small>
          @endif
        @endfor
      </li>
    @endfor
  </ul>
  @if(shown.size() < preview.changes().size())
    <p>${ui.t("pager.rangeOf", 1, shown.size(), preview.changes().size())}</p>
  @endif
  @if(!shown.isEmpty())
    @if(!ui.isScripted())
      <p>${ui.t("partners.chooseAgain")}</p>
    @endif
    <div class="buttons"><button class="primary" name="fingerprint" value="${PartnerImporter.fingerprint(preview.changes())}">${ui.t("partners.apply")}</button></div>
  @endif
</div>
