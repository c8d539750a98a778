@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param long job
@param int n
@param String name
@param boolean kept
@if(kept && ui.maySend())<a href="/jobs/${job}/files/${n}">${name}</a>@else<span class="muted">${name}</span>@endif
