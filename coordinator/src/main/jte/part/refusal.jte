@import io.sharerate.coordinator.request.RefusedException
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.partner.PartnerEditor
@import java.util.List
@import java.util.Objects
@import java.util.Set
@param Ui ui
@param RefusedException refusal
!{String whole = ui.maybe("refusal." + refusal.type());}
<div class="notice bad">
  <strong>${whole != null ? whole : Objects.requireNonNullElse(ui.maybe("refusal.brief." + refusal.type()), ui.t("refusal.brief.other"))}</strong>
  @if(refusal.facts().get("errors") instanceof List<?> errors)
    <ul>
      @for(Object each : errors)
        !{var error = (PartnerEditor.RowError) each;}
        <li>${ui.t("rowNumber", error.row())}: <span lang="en">${error.message()}</span></li>
      @endfor
    </ul>
  @elseif(whole == null)
    <p lang="en">${refusal.reason()}</p>
  @endif
  <div class="buttons">
    @if(Set.of("already-applied", "superseded").contains(refusal.type()) && ui.isScripted())
      <button name="rerun" value="true">${ui.t("upload.rerun")}</button>
    @endif
    @for(String fact : List.of("job", "supersededBy"))
      @if(refusal.facts().get(fact) instanceof Long id)
        <a href="/jobs/${id}">${ui.t("refusal.see." + fact, id)}</a>
      @endif
    @endfor
    @if(refusal.status() == 401)
      <a href="/login">${ui.t("signIn")}</a>
    @endif
  </div>
</div>
