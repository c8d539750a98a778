package io.sharerate.coordinator.store;

import io.sharerate.model.Digest;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table {@code split}: a split without its lines.
 *
 * @param title null also where the reader had no use for it
 * @param remaining if its lines cannot be shared with the month that it may be carried to, those that have not ended
 */
public record StoredSplit(
        String partner,
        String trackId,
        RightType right,
        int addedIn,
        int removedIn,
        long linesId,
        int filled,
        Digest digest,
        @Nullable String title,
        @Nullable List<Line> remaining)
        implements SplitKey {
    static final String FIXED_COLUMNS =
            "s.track_id, s.right_type + 0, s.added_in, s.removed_in, s.lines_id, s.filled, s.digest_high, s.digest_low";
    /** The last column says whether {@code remaining} has to be read. */
    static final String COLUMNS = FIXED_COLUMNS + ", s.partner, s.title, FALSE";

    static final List<RightType> RIGHTS = List.of(RightType.values());

    /** From a row that starts with {@link #COLUMNS}. A partner that is given is not read from it. */
    static StoredSplit read(ResultSet row, @Nullable String partner) throws SQLException {
        return new StoredSplit(
                partner == null ? row.getString(9) : partner,
                row.getString(1),
                RIGHTS.get(row.getInt(2) - 1),
                row.getInt(3),
                row.getInt(4),
                row.getLong(5),
                row.getInt(6),
                new Digest(row.getLong(7), row.getLong(8)),
                row.getString(10),
                row.getInt(11) == 1 ? List.of() : null);
    }

    /** The order of the table's key, across partners. */
    public int comparePartnerAndKey(StoredSplit other) {
        return partner.equals(other.partner) ? compareKey(other) : Identifiers.compare(partner, other.partner);
    }

    public StoredSplit leaving(List<Line> lines) {
        return new StoredSplit(partner, trackId, right, addedIn, removedIn, linesId, filled, digest, title, lines);
    }

    /** Whether another month can point at its lines. Which of them are kept for later depends on the month. */
    public boolean sharesLines() {
        return remaining == null && (filled & FilledColumns.LATER_LINES) == 0;
    }

    /** With its lines, which only a purge can have taken. */
    public Split with(Map<Long, List<Line>> lines) {
        return new Split(partner, trackId, right, title, lines.getOrDefault(linesId, List.of()));
    }
}
