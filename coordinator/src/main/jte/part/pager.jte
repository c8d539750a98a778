@import io.sharerate.coordinator.request.Paging
@import io.sharerate.coordinator.web.console.page.Ui
@param Ui ui
@param Paging paging
@param int shown
@param long total = -1
@param boolean more = false
@if(paging.skip() > 0 || more || shown < total)
  <nav class="pager" aria-label="${ui.t("pager")}">
    @if(shown > 0)
      <span>${ui.t(total < 0 ? "pager.range" : "pager.rangeOf", paging.skip() + 1, paging.skip() + shown, total)}</span>
    @endif
    @if(paging.skip() > 0)
      <a class="button" rel="prev" href="${ui.here().with("offset", Math.max(0, paging.skip() - paging.take())).href()}">${ui.t("pager.previous")}</a>
    @endif
    @if(more || paging.skip() + shown < total)
      <a class="button" rel="next" href="${ui.here().with("offset", paging.skip() + paging.take()).href()}">${ui.t("pager.next")}</a>
    @endif
  </nav>
@endif
