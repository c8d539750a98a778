@import gg.jte.Content
@import io.sharerate.coordinator.store.Snapshot
@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param String id
@param String name
@param Snapshot in
@param Object against
@param String partner = null
<%-- A holder's name and ID, which lead to its page if they are of a revision. --%>
!{Content shown = @`${name} <span class="${name == null ? null : "muted"}">${id}</span>`;}
@if(in != null && ui.isStaff() && (id != null || name != null))<a href="${Link.to("/months/" + in.month() + "/holder").with("holder", id == null ? name : id).with("partner", partner).with("revision", in.revision()).with("against", against).href()}">${shown}</a>@else${shown}@endif
