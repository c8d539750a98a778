package io.sharerate.service;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small aids to writing statements. */
public final class Sql {
    // Past 1,000 values, MariaDB turns a list into a subquery.
    public static final int IN_LIST = 900;

    private Sql() {}

    /** Cuts values into lists that suit {@code IN (…)}. */
    public static <T> List<List<T>> inLists(List<T> values) {
        List<List<T>> lists = new ArrayList<>();
        for (int from = 0; from < values.size(); from += IN_LIST) {
            lists.add(values.subList(from, Math.min(values.size(), from + IN_LIST)));
        }
        return lists;
    }

    /** {@code (?,?,?)} for a count of three. */
    public static String marks(int count) {
        return "(" + "?,".repeat(count - 1) + "?)";
    }

    public static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        LocalDateTime time = row.getObject(column, LocalDateTime.class);
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }

    /** A moment as a parameter. The driver takes MariaDB for MySQL 5.5, and would cut any other type to whole seconds. */
    public static String literal(Instant moment) {
        return LocalDateTime.ofInstant(moment, ZoneOffset.UTC).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    /** Fails the transaction unless a statement touched exactly the rows that the plan says. */
    public static void expect(long expected, long actual, String what) {
        if (expected != actual) {
            throw new IllegalStateException("Expected " + expected + " " + what + " but found " + actual);
        }
    }
}
