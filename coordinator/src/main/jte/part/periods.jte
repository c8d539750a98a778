@import io.sharerate.coordinator.report.DayPeriod
@import java.util.List
@param List<DayPeriod> periods
<td class="nowrap">
  @for(DayPeriod period : periods)
    <div>${period.firstDay().toString()} – ${period.lastDay().toString()}</div>
  @endfor
</td>
