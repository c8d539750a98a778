package io.sharerate.coordinator.job;

import java.sql.ResultSet;
import java.sql.SQLException;

/** What a job does, in splits. */
public record SplitCounts(long added, long changed, long removed, long unchanged) {
    public static final SplitCounts NONE = new SplitCounts(0, 0, 0, 0);

    public SplitCounts plus(SplitCounts other) {
        return new SplitCounts(
                added + other.added, changed + other.changed, removed + other.removed, unchanged + other.unchanged);
    }

    /** Ask it of what a job writes: a month that starts as a copy of its base changes, with no split changed. */
    public boolean changesRates() {
        return added + changed + removed > 0;
    }

    /** How many splits there are afterwards. Ask it of what a job writes. */
    public long after() {
        return added + changed + unchanged;
    }

    /** @param prefix of the columns' labels */
    static SplitCounts read(ResultSet row, String prefix) throws SQLException {
        return new SplitCounts(
                row.getLong(prefix + "added"),
                row.getLong(prefix + "changed"),
                row.getLong(prefix + "removed"),
                row.getLong(prefix + "unchanged"));
    }
}
