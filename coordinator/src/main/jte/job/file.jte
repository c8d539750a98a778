@param long job
@param int n
@param String name
@param boolean kept
@if(kept)<a href="/jobs/${job}/files/${n}">${name}</a>@else<span class="muted">${name}</span>@endif
