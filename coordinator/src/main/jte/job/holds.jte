@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.Hold
@import java.util.List
@param Ui ui
@param List<Hold> holds
@param boolean checked
@param String settleAt
<div class="notice warn">
  <strong>${ui.t(checked ? "check.holds" : "waiting.APPROVAL")}</strong>
  <ul class="tall">
    @if(holds.stream().anyMatch(Hold::concernsLayout))
      <li>${ui.t("hold.UNCONFIRMED_LAYOUT")}</li>
    @endif
    @for(Hold hold : holds.stream().filter(each -> !each.concernsLayout()).toList())
      <li>${ui.t(hold)}
        @for(Hold.Example example : hold.examples())
          <small>${ui.t(example)}</small>
        @endfor
      </li>
    @endfor
  </ul>
  @if(settleAt != null)
    <p>${ui.t("hold.settle")}</p>
    <div class="buttons"><a class="button primary" href="${settleAt}">${ui.t("resubmit.open")}</a></div>
  @endif
  @if(!ui.isStaff() && !checked)
    <p>${ui.t("hold.partner")}</p>
  @endif
</div>
