@import io.sharerate.coordinator.web.console.page.Ui
@import io.sharerate.coordinator.job.Hold
@import java.time.YearMonth
@import java.util.List
@import java.util.Objects
@param Ui ui
@param List<Hold> holds
@param boolean checked
<div class="notice warn">
  <strong>${ui.t(checked ? "check.holds" : "waiting.APPROVAL")}</strong>
  <ul class="tall">
    @if(holds.stream().anyMatch(Hold::concernsLayout))
      <li>${ui.t("hold.UNCONFIRMED_LAYOUT")}</li>
    @endif
    @for(Hold hold : holds.stream().filter(each -> !each.concernsLayout()).toList())
      !{String key = "hold." + hold.cause();}
      <li>${ui.t(hold.detail() != null && ui.language().knows(key + ".detail") ? key + ".detail" : key,
          hold.partner(), hold.rightType() == null ? null : ui.t("right." + hold.rightType()), hold.count(), hold.total(),
          hold.cause() == Hold.Cause.COLUMN_EMPTIED ? Objects.requireNonNullElse(ui.maybe("sheetField." + hold.detail()), hold.detail())
            : hold.cause() == Hold.Cause.CHANGES_HANDS && hold.detail() != null ? ui.months(List.of(YearMonth.parse(hold.detail()))) : hold.detail())}
        @for(Hold.Example example : hold.examples())
          <small>${ui.t(example.day() == null ? "hold.example" : "hold.example.day", example.trackId(),
              example.before().isEmpty() ? ui.t("hold.nobody") : example.before(),
              example.after().isEmpty() ? ui.t("hold.nobody") : example.after(), Objects.toString(example.day()))}</small>
        @endfor
      </li>
    @endfor
  </ul>
  @if(!ui.isStaff() && !checked)
    <p>${ui.t("hold.partner")}</p>
  @endif
</div>
