@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.report.JobView
@import java.time.YearMonth
@import java.util.stream.Collectors
@param Ui ui
@param JobView view
@if(!view.laterMonths().isEmpty())
  @template.part.refresh(ui, view.laterMonths().get(0), ui.t("outdated.byJob", view.laterMonths().stream().map(YearMonth::toString).collect(Collectors.joining(", "))))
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
