package io.sharerate.coordinator.closing;

import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The record of every close. Whoever writes to it holds the month's lock. */
@Component
class MonthCloseRepository {
    private final JdbcClient jdbc;

    MonthCloseRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    MonthClose add(YearMonth month, int revision, String actor, @Nullable String reason) {
        jdbc.sql("INSERT INTO closure (month, revision, closed_at, closed_by, reason) VALUES (?, ?, NOW(3), ?, ?)")
                .params(month.toString(), revision, actor)
                .param(reason)
                .update();
        return list(month).get(0);
    }

    void markReopened(YearMonth month) {
        jdbc.sql("UPDATE closure SET reopened_at = NOW(3) WHERE month = ? AND reopened_at IS NULL")
                .param(month.toString())
                .update();
    }

    /** Latest first. */
    List<MonthClose> list(YearMonth month) {
        return jdbc.sql("SELECT * FROM closure WHERE month = ? ORDER BY id DESC")
                .param(month.toString())
                .query((row, n) -> new MonthClose(
                        month,
                        row.getInt("revision"),
                        Objects.requireNonNull(Sql.instant(row, "closed_at")),
                        row.getString("closed_by"),
                        row.getString("reason"),
                        Sql.instant(row, "reopened_at")))
                .list();
    }
}
