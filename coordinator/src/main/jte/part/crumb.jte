@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
<nav class="crumbs" aria-label="${ui.t("nav.crumbs")}"><a href="/">${ui.t("months")}</a> / <a href="/months/${month.toString()}">${month.toString()}</a></nav>
