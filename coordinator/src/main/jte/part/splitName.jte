@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.RightType
@param Ui ui
@param String partner
@param String track
@param RightType right
@param String title
<a class="id" href="${Link.to("/tracks/history").with("track", track).href()}">${track}</a>
<div>${title}</div>
<small>${partner} · ${ui.t("right." + right)}</small>
