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
    /** The numbers come as one column, because the driver spends more on each column than the server on the whole row. */
    static final String FIXED_COLUMNS = "s.track_id, CONCAT_WS(' ', s.right_type + 0, s.added_in, s.removed_in,"
            + " s.lines_id, s.filled, s.digest_high, s.digest_low)";

    /** The last column is null unless {@code remaining} has to be read. */
    static final String COLUMNS = FIXED_COLUMNS + ", s.partner, s.title, NULL";

    static final List<RightType> RIGHTS = List.of(RightType.values());

    /** From a row that starts with {@link #COLUMNS}. A partner that is given is not read from it. */
    static StoredSplit read(ResultSet row, @Nullable String partner) throws SQLException {
        long[] numbers = numbers(row.getBytes(2));
        return new StoredSplit(
                partner == null ? row.getString(3) : partner,
                row.getString(1),
                RIGHTS.get((int) numbers[0] - 1),
                (int) numbers[1],
                (int) numbers[2],
                numbers[3],
                (int) numbers[4],
                new Digest(numbers[5], numbers[6]),
                row.getString(4),
                row.getString(5) == null ? null : List.of());
    }

    private static long[] numbers(byte[] text) {
        long[] numbers = new long[7];
        for (int n = 0, at = 0; at < text.length; n++, at++) {
            boolean negative = text[at] == '-';
            long number = 0;
            for (at += negative ? 1 : 0; at < text.length && text[at] != ' '; at++) {
                number = 10 * number + (text[at] - '0');
            }
            numbers[n] = negative ? -number : number;
        }
        return numbers;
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
