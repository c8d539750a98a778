@import io.sharerate.coordinator.web.console.page.Link
@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.model.RightType
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
@param int revision
@param String partner
@param String track
@param RightType right
@if(ui.isStaff())<a href="${Link.to("/months/" + month + "/splits/source").with("partner", partner).with("track", track).with("right", right).with("revision", revision).href()}">${ui.t("source")}</a>@endif
