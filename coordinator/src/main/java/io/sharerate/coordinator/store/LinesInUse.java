package io.sharerate.coordinator.store;

import java.sql.PreparedStatement;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * Finds the lines that a partner's splits point at in any kept revision of any month. Published lines that are not among
 * them can never be used again, because a job points only at lines that it writes or whose revision it has pinned.
 */
@Component
public class LinesInUse {
    // One statement, so one snapshot: read month by month, lines could pass unseen to a month that was already read.
    // Each run of kept revisions costs one pass over the partner's splits in its month.
    private static final String OF_PARTNER = """
            SELECT /* sharerate purge */ s.lines_id
            FROM (SELECT month, MIN(revision) AS first_kept, MAX(revision) AS last_kept
                  FROM (SELECT month, revision, purged, SUM(purged) OVER (PARTITION BY month ORDER BY revision) AS run
                        FROM revision) r
                  WHERE NOT purged GROUP BY month, run) kept
            STRAIGHT_JOIN split s FORCE INDEX (PRIMARY) ON s.month = kept.month AND s.partner = ?
            WHERE s.added_in <= kept.last_kept AND s.removed_in > kept.first_kept""";

    /** Makes Connector/J pass rows on as they come. */
    private static final int STREAMING = Integer.MIN_VALUE;

    /** A set of lines IDs. A job's IDs are consecutive, so each takes about a bit. */
    public static final class Ids {
        private static final int PAGE = 1 << 12;

        private final Map<Long, BitSet> pages = new HashMap<>();

        /** Returns whether it is new to the set. */
        public boolean add(long id) {
            BitSet page = pages.computeIfAbsent(id / PAGE, unseen -> new BitSet());
            int bit = (int) (id % PAGE);
            boolean added = !page.get(bit);
            page.set(bit);
            return added;
        }
    }

    private final JdbcTemplate jdbc;

    LinesInUse(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    public Ids of(String partner) {
        Ids ids = new Ids();
        jdbc.query(
                OF_PARTNER,
                (PreparedStatement select) -> {
                    select.setFetchSize(STREAMING);
                    select.setString(1, partner);
                },
                row -> {
                    ids.add(row.getLong(1));
                });
        return ids;
    }
}
