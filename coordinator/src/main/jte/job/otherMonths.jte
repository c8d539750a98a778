@import io.sharerate.coordinator.job.JobOffers.Offer
@import io.sharerate.coordinator.report.JobView
@import io.sharerate.coordinator.web.console.page.Ui
@import java.time.YearMonth
@import java.util.stream.Collectors
@param Ui ui
@param JobView view
@if(!view.laterMonths().isEmpty())
  @template.part.refresh(ui, view.laterMonths().get(0), ui.t("outdated.byJob", view.laterMonths().stream().map(YearMonth::toString).collect(Collectors.joining(", "))), view.has(Offer.REFRESH))
@endif
@if(!view.notCarried().isEmpty())
  <div class="notice warn">
    <strong>${ui.t("notCarried")}</strong>
    <ul>
      @for(var partner : view.notCarried())
        <li>${ui.t(partner)}</li>
      @endfor
    </ul>
  </div>
@endif
