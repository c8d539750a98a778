@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@param Ui ui
@param YearMonth month
@param String text
@param boolean offered
<div class="notice warn">
  <strong>${text}</strong>
  @if(offered)
    <div class="buttons"><a class="button primary" href="/months/${month.toString()}/refresh">${ui.t("kind.REFRESH")}</a></div>
  @endif
</div>
