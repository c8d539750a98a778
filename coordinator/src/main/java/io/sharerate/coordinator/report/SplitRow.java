package io.sharerate.coordinator.report;

import io.sharerate.model.Digest;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row of the table {@code split}: a split without its lines. */
record SplitRow(
        String partner,
        String trackId,
        RightType right,
        @Nullable String title,
        long linesId,
        Digest digest) {
    static final String COLUMNS =
            "s.partner, s.track_id, s.right_type, s.title, s.lines_id, s.digest_high, s.digest_low";
    static final String KEY_COLUMNS = "s.partner, s.track_id, s.right_type";
    static final Comparator<SplitRow> KEY_ORDER = Comparator.comparing(SplitRow::partner, Identifiers::compare)
            .thenComparing(SplitRow::trackId, Identifiers::compare)
            .thenComparing(SplitRow::right);

    /** From a row that starts with {@link #COLUMNS}. */
    static SplitRow read(ResultSet row) throws SQLException {
        return new SplitRow(
                row.getString(1),
                row.getString(2),
                RightType.valueOf(row.getString(3)),
                row.getString(4),
                row.getLong(5),
                new Digest(row.getLong(6), row.getLong(7)));
    }

    /** With its lines, which only a purge can have taken. */
    Split with(Map<Long, List<Line>> lines) {
        return new Split(partner, trackId, right, title, lines.getOrDefault(linesId, List.of()));
    }
}
