package io.sharerate.coordinator.month;

import io.sharerate.model.Line;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads rows of the table {@code line}. */
@Component
public class StoredLines {
    public static final String COLUMNS = "l.role, l.holder, l.holder_name, l.share, l.start_date, l.end_date";

    private final JdbcClient jdbc;

    StoredLines(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** SQL for whether a line of {@code split s} that touches its month meets a condition on {@code line l}. */
    public static String anyLine(String condition) {
        // With LIMIT this stays a lookup for each split. As EXISTS it may become a scan of every month's lines.
        return "(SELECT 1 FROM line l WHERE l.lines_id = s.lines_id AND (" + condition + ") LIMIT 1) IS NOT NULL";
    }

    /** The line whose {@link #COLUMNS} start at the given column of the row. */
    public static Line read(ResultSet row, int first) throws SQLException {
        return new Line(
                row.getString(first),
                row.getString(first + 1),
                row.getString(first + 2),
                row.getBigDecimal(first + 3).movePointRight(Line.SHARE_SCALE).intValueExact(),
                row.getObject(first + 4, LocalDate.class),
                row.getObject(first + 5, LocalDate.class));
    }

    /** All of each split's lines: those that touch its month, and then those that start later. */
    public Map<Long, List<Line>> byId(Collection<Long> linesIds) {
        Map<Long, List<Line>> lines = new HashMap<>();
        List<Long> sorted = List.copyOf(new TreeSet<>(linesIds));
        read(sorted, lines);
        read(sorted.stream().map(Line::laterId).toList(), lines);
        return lines;
    }

    private void read(List<Long> linesIds, Map<Long, List<Line>> lines) {
        for (List<Long> ids : Sql.inLists(linesIds)) {
            jdbc.sql("SELECT l.lines_id, " + COLUMNS + " FROM line l WHERE lines_id IN (:ids) ORDER BY lines_id, n")
                    .param("ids", ids)
                    .query(row -> {
                        lines.computeIfAbsent(Math.abs(row.getLong(1)), id -> new ArrayList<>())
                                .add(read(row, 2));
                    });
        }
    }
}
