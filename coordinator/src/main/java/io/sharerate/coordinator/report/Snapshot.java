package io.sharerate.coordinator.report;

import java.time.YearMonth;
import java.util.Map;

/** One revision of one month. Revision 0 is the empty month before anything was published. */
public record Snapshot(YearMonth month, int revision) {
    /** The rows of {@code split s} that belong to the snapshot, given its {@link #parameters}. */
    static final String SPLITS = "s.month = :month AND s.added_in <= :revision AND s.removed_in > :revision";

    Map<String, Object> parameters() {
        return Map.of("month", month.toString(), "revision", revision);
    }

    /** For the name of a file. */
    String label() {
        return month + "-r" + revision;
    }

    @Override
    public String toString() {
        return month + "@" + revision;
    }
}
