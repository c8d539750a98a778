package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split as a month has it, and as it should have it. Null stands for no split. */
public record Correction(
        String trackId,
        RightType right,
        @Nullable Split now,
        @Nullable Split due) implements SplitKey {

    /** From the base's split and the month's. */
    static Correction of(Pair<Split> pair) {
        return new Correction(pair.either().trackId(), pair.either().right(), pair.after(), pair.before());
    }

    public DesiredSplit wanted() {
        return due == null ? DesiredSplit.removing(trackId, right) : DesiredSplit.setting(due);
    }

    /**
     * Takes {@code due} for the base's split, and gives what the month should make of it.
     *
     * @param sentFrom the first day that the month's own files spoke for, if any did
     */
    Correction inheritedBy(YearMonth month, @Nullable LocalDate sentFrom) {
        List<Line> inherited = due == null ? List.of() : due.lines();
        if (sentFrom == null) {
            return becoming(
                    due,
                    inherited.stream()
                            .filter(line -> !line.endsBefore(month.atDay(1)))
                            .toList());
        }
        return now == null || !sentFrom.isAfter(month.atDay(1))
                ? new Correction(trackId, right, now, now)
                : becoming(now, Handover.join(inherited, sentFrom, now.lines(), month));
    }

    private Correction becoming(@Nullable Split titled, List<Line> lines) {
        return new Correction(trackId, right, now, titled == null || lines.isEmpty() ? null : titled.with(lines));
    }
}
