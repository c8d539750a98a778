package io.sharerate.coordinator.report;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What all partners together claim of one track, day by day. A share of {@code ALL} counts towards every right. */
final class TrackClaims {

    private final List<Split> splits;
    private final YearMonth month;

    TrackClaims(List<Split> splits, YearMonth month) {
        this.splits = splits;
        this.month = month;
    }

    /** The rights that the splits name. */
    List<RightType> rights() {
        return splits.stream().map(Split::right).distinct().sorted().toList();
    }

    BigDecimal total(RightType right, LocalDate day) {
        return DailyTotals.percent(byDay(towards(right))[day.getDayOfMonth() - 1]);
    }

    List<OverClaim> excesses() {
        return rights().stream().map(this::excess).flatMap(Optional::stream).toList();
    }

    private Optional<OverClaim> excess(RightType right) {
        List<Split> counted = towards(right);
        long[] totals = byDay(counted);
        int[] days = IntStream.range(0, totals.length)
                .filter(day -> totals[day] > DailyTotals.MAX_WHOLE)
                .toArray();
        if (days.length == 0) {
            return Optional.empty();
        }
        List<String> partners = counted.stream()
                .filter(split -> {
                    long[] own = byDay(List.of(split));
                    return Arrays.stream(days).anyMatch(day -> own[day] > 0);
                })
                .map(Split::partner)
                .distinct()
                .toList();
        return Optional.of(new OverClaim(
                counted.get(0).trackId(),
                title(),
                right,
                DailyTotals.percent(Arrays.stream(totals).max().orElseThrow()),
                month.atDay(days[0] + 1),
                month.atDay(days[days.length - 1] + 1),
                DayPeriod.of(month, days),
                partners));
    }

    /** Where this month pays out less than the month before did. */
    List<Shortfall> shortfalls(TrackClaims before) {
        return before.rights().stream()
                .map(right -> shortfall(right, before))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Shortfall> shortfall(RightType right, TrackClaims before) {
        List<Split> had = before.towards(right);
        long most = Arrays.stream(before.byDay(had)).max().orElseThrow();
        // A partner that used to name no right may now name some.
        long[] totals = new long[month.lengthOfMonth()];
        for (RightType each : right == RightType.ALL ? rights() : List.of(right)) {
            long[] own = byDay(towards(each));
            Arrays.setAll(totals, day -> Math.max(totals[day], own[day]));
        }
        long enough = most >= DailyTotals.MIN_WHOLE ? DailyTotals.MIN_WHOLE : Math.min(most, 1);
        int[] days = IntStream.range(0, totals.length)
                .filter(day -> totals[day] < enough)
                .toArray();
        if (days.length == 0) {
            return Optional.empty();
        }
        LongSummaryStatistics paid = Arrays.stream(totals).summaryStatistics();
        return Optional.of(new Shortfall(
                had.get(0).trackId(),
                before.title(),
                right,
                paid.getMax() == 0
                        ? Shortfall.Cause.NO_HOLDER
                        : paid.getMin() == 0 ? Shortfall.Cause.DAYS_WITHOUT_HOLDER : Shortfall.Cause.BELOW_100,
                DailyTotals.percent(paid.getMin()),
                month.atDay(days[0] + 1),
                month.atDay(days[days.length - 1] + 1),
                DayPeriod.of(month, days),
                had.stream().map(Split::partner).distinct().toList()));
    }

    private @Nullable String title() {
        return splits.stream()
                .map(Split::title)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private List<Split> towards(RightType right) {
        return splits.stream()
                .filter(split -> split.right() == right || split.right() == RightType.ALL)
                .toList();
    }

    private long[] byDay(List<Split> counted) {
        return DailyTotals.of(
                counted.stream().flatMap(split -> split.lines().stream()).toList(), month);
    }
}
