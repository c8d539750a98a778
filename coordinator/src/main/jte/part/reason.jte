@import io.sharerate.coordinator.request.FailureReason
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param FailureReason reason
@if(reason != null)
  <p>${ui.t(reason)}</p>
  @if(reason.technicalDetail() != null)
    <p class="cause" lang="en">${reason.technicalDetail()}</p>
  @endif
@endif
