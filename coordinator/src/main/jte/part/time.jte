@import java.time.Instant
@param Instant at
@if(at != null)<time datetime="${at.toString()}">${at.toString()}</time>@endif
