package io.sharerate.coordinator.store;

import java.time.YearMonth;
import java.util.Map;

/** One revision of one month. Revision 0 is the empty month before anything was published. */
public record Snapshot(YearMonth month, int revision) {
    /** The rows of {@code split s} that belong to the snapshot, given its {@link #parameters}. */
    static final String SPLITS = "s.month = :month AND " + holds("s", ":revision");

    /** SQL for whether a revision holds a row of its month in {@code split} or {@code catalog}. */
    static String holds(String alias, String revision) {
        return "%1$s.added_in <= %2$s AND %1$s.removed_in > %2$s".formatted(alias, revision);
    }

    Map<String, Object> parameters() {
        return Map.of("month", month.toString(), "revision", revision);
    }

    /** Such as {@code 2026-03-r2}, for the name of a download. */
    public String label() {
        return month + "-r" + revision;
    }

    /** From its {@link #toString}. */
    public static Snapshot parse(String text) {
        int at = text.indexOf('@');
        return new Snapshot(YearMonth.parse(text.substring(0, at)), Integer.parseInt(text.substring(at + 1)));
    }

    @Override
    public String toString() {
        return month + "@" + revision;
    }
}
