package io.sharerate.model.payload;

import io.sharerate.model.RightType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A chunk's work, as rows for {@code LOAD DATA} in key order. Every row of {@code splits} starts with a {@link Key}. A
 * chunk that loads goes on with the rest of {@link #SPLIT_COLUMNS}, and one that marks with {@code added_in}. A row that
 * marks may end with a second track: it then stands for all of that right's splits from the one track to the other.
 *
 * <p>A row that purges has a revision, a second track and a second revision. It stands for the versions in that range that
 * were added after the one revision and removed by the other. Its chunk's {@code lines} are ranges of the lines IDs to
 * remove. Release 0.1.0 wrote a row for each version, with its {@code added_in}, and no lines.
 *
 * @param splits rows of the split table
 * @param lines rows of the line table that this chunk adds, with {@link #LINE_COLUMNS}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Payload(byte[] splits, byte[] lines) {
    public static final String SPLIT_COLUMNS =
            "partner, track_id, right_type, lines_id, filled, digest_high, digest_low, title";
    public static final String LINE_COLUMNS = "lines_id, n, role, holder, holder_name, share, start_date, end_date";

    /** Which split a row is about, and the stored lines that it points at. */
    public record Key(String partner, String trackId, RightType right, long linesId) {
        public RowWriter writeTo(RowWriter rows) {
            return rows.text(partner).text(trackId).text(right.name()).number(linesId);
        }

        public static Key of(List<@Nullable String> row) {
            return new Key(
                    field(row, 0), field(row, 1), RightType.valueOf(field(row, 2)), Long.parseLong(field(row, 3)));
        }
    }

    public static @Nullable String lastTrack(List<@Nullable String> row) {
        return row.size() > 5 ? row.get(5) : null;
    }

    public List<Key> keys() {
        return RowReader.read(splits).stream().map(Key::of).toList();
    }

    public List<Long> newLinesIds() {
        return RowReader.read(lines).stream()
                .map(row -> Long.valueOf(field(row, 0)))
                .distinct()
                .toList();
    }

    private static String field(List<@Nullable String> row, int n) {
        return Objects.requireNonNull(row.get(n));
    }
}
