package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Digester;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Intent;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;

/** Makes the splits of the partner P for the tests of this package. */
final class Splits {
    static final CatalogTarget.Base FEBRUARY = new CatalogTarget.Base(YearMonth.of(2026, 2), 1, 3);

    private Splits() {}

    static Line line(String holder, int percent) {
        return new Line(null, holder, null, percent * Line.ONE_PERCENT, null, null);
    }

    static DesiredSplit wanted(String track, Intent intent, Line... lines) {
        Split split = new Split("P", track, RightType.COPYRIGHT, null, List.of(lines));
        return DesiredSplit.of(new FileSplit(split, intent, new Digester().digest(split)));
    }

    static DesiredSplit wanted(String track, int percent) {
        return wanted(track, Intent.SET, line("W", percent));
    }

    /** Its lines have the percentage as their ID. */
    static StoredSplit stored(String track, int percent) {
        DesiredSplit split = wanted(track, percent);
        return new StoredSplit(
                "P", track, split.right(), 1, Integer.MAX_VALUE, percent, split.filled(), split.digest(), null, null);
    }

    static <T extends SplitKey> Cursor<T> cursor(List<T> entries) {
        return new ArrayDeque<>(entries)::poll;
    }

    static List<CatalogTally> compare(
            boolean whole,
            CatalogTarget.Base base,
            List<DesiredSplit> wanted,
            List<StoredSplit> present,
            Consumer<SplitChange> changes) {
        CatalogTarget target =
                new CatalogTarget("P", RightType.COPYRIGHT, whole, base == null ? present.size() : 0, base);
        return MergeDiff.run(List.of(target), cursor(wanted), cursor(present), changes);
    }
}
