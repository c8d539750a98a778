@import io.sharerate.coordinator.partner.PartnerImporter
@import io.sharerate.coordinator.request.ErrorCode
@import io.sharerate.coordinator.request.FieldChange
@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.List
@param Ui ui
@param RefusedException refusal
!{boolean applied = refusal.code() == ErrorCode.ALREADY_APPLIED || refusal.code() == ErrorCode.SUPERSEDED;}
<div class="notice bad">
  <strong>${ui.t(refusal)}</strong>
  @if(refusal.facts().get("errors") instanceof List<?> errors)
    <ul>
      @for(Object each : errors)
        !{var error = (PartnerImporter.RowError) each;}
        <li>${ui.t("rowNumber", error.row())}: ${ui.t(error.words())}</li>
      @endfor
    </ul>
  @endif
  @if(refusal.facts().get("changes") instanceof List<?> changes)
    <ul>
      @for(Object change : changes)
        <li>${((FieldChange) change).say(ui.language())}</li>
      @endfor
    </ul>
  @endif
  <div class="buttons">
    @if(applied && ui.isScripted())
      <button name="rerun" value="true">${ui.t("upload.rerun")}</button>
    @endif
    @for(String fact : ui.isStaff() ? List.of("job", "supersededBy") : List.of("job"))
      @if(refusal.facts().get(fact) instanceof Long id)
        <a href="/jobs/${id}">${ui.t("refusal.see." + fact, id)}</a>
      @endif
    @endfor
    @if(refusal.code() == ErrorCode.SIGNED_OUT)
      <a href="/login">${ui.t("signIn")}</a>
    @endif
  </div>
</div>
