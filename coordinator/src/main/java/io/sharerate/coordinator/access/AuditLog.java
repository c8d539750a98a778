package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.PagedQuery;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who did what, and when. Entries are only ever added. */
@Component
public class AuditLog {
    private static final int LONGEST_FILTER = 200;

    public record Entry(long id, Instant at, String actor, String action, String subject, String detail) {}

    /** Each part that is given must match exactly. */
    public record Filter(
            @Nullable String actor,
            @Nullable String action,
            @Nullable String subject) {}

    private final JdbcClient jdbc;

    AuditLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Joins the caller's transaction, so that an action and its entry stand or fall together. */
    public void record(String actor, String action, String subject, String detail) {
        jdbc.sql("INSERT INTO audit (at, actor, action, subject, detail) VALUES (NOW(3), ?, ?, ?, ?)")
                .params(actor, action, subject, detail)
                .update();
    }

    /** Newest first. */
    public Page<Entry> list(Filter filter, Paging paging) {
        return new PagedQuery(jdbc, "audit")
                .where("actor", UserText.optional("actor", filter.actor(), LONGEST_FILTER))
                .where("action", UserText.optional("action", filter.action(), LONGEST_FILTER))
                .where("subject", UserText.optional("subject", filter.subject(), LONGEST_FILTER))
                .page("*", "id DESC", paging, AuditLog::read);
    }

    private static Entry read(ResultSet row, int n) throws SQLException {
        return new Entry(
                row.getLong("id"),
                Objects.requireNonNull(Sql.instant(row, "at")),
                row.getString("actor"),
                row.getString("action"),
                row.getString("subject"),
                row.getString("detail"));
    }
}
