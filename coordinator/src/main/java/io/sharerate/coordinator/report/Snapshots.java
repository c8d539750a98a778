package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Picks the revision that a read sticks to. A revision never changes, so a read needs no transaction: only a purge can
 * disturb it, and a purge marks a revision before it removes anything.
 */
@Component
class Snapshots {
    private final MonthRepository months;

    Snapshots(MonthRepository months) {
        this.months = months;
    }

    /** The given revision, or else the head. */
    Snapshot of(YearMonth month, @Nullable Integer revision) {
        Snapshot snapshot = new Snapshot(month, revision == null ? months.head(month) : revision);
        requireWhole(snapshot);
        return snapshot;
    }

    /** From {@code 2026-03} for the head, or {@code 2026-03@2}. */
    Snapshot parse(String text) {
        String[] parts = text.strip().split("@", 2);
        if (parts.length == 2 && !parts[1].matches("[0-9]{1,9}")) {
            throw new RefusedException(ErrorCode.BAD_REVISION, text);
        }
        return of(MonthParser.parse(parts[0]), parts.length == 2 ? Integer.valueOf(parts[1]) : null);
    }

    /** Called after reading, proves that no purge had taken rows away. */
    void requireWhole(Snapshot snapshot) {
        if (snapshot.revision() != 0) {
            months.requireKept(snapshot.month(), snapshot.revision());
        }
    }
}
