package io.sharerate.coordinator.job;

import java.sql.ResultSet;
import java.sql.SQLException;

/** What a job does, in splits. */
public record Counts(long added, long changed, long removed, long unchanged) {
    public static final Counts NONE = new Counts(0, 0, 0, 0);

    public Counts plus(Counts other) {
        return new Counts(
                added + other.added, changed + other.changed, removed + other.removed, unchanged + other.unchanged);
    }

    public boolean changesRates() {
        return added + changed + removed > 0;
    }

    /** How many splits there are afterwards. */
    public long after() {
        return added + changed + unchanged;
    }

    static Counts read(ResultSet row) throws SQLException {
        return new Counts(
                row.getLong("added"), row.getLong("changed"), row.getLong("removed"), row.getLong("unchanged"));
    }
}
