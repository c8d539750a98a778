@import io.sharerate.coordinator.job.JobOffers
@import io.sharerate.coordinator.web.console.page.Ui
@import java.util.LinkedHashMap
@import java.util.stream.Collectors
@param Ui ui
@param JobOffers offers
<%-- Each reason once, after the buttons that it takes away. --%>
@if(!offers.withheld().isEmpty())
  <div class="notice" id="withheld">
    @for(var reason : offers.withheld().entrySet().stream().collect(Collectors.groupingBy(each -> ui.t(each.getValue()), LinkedHashMap::new,
        Collectors.mapping(each -> ui.t("offer." + each.getKey()), Collectors.joining(", ")))).entrySet())
      <p>${ui.t("withheld", reason.getValue(), reason.getKey())}</p>
    @endfor
  </div>
@endif
