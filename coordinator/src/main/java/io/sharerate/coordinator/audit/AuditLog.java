package io.sharerate.coordinator.audit;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.answer.Typed;
import io.sharerate.service.Sql;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who did what, and when. Entries are only ever added. */
@Component
public class AuditLog {
    private static final int LONGEST_FILTER = 200;
    private static final String MATCHING = """
             FROM audit
            WHERE (:actor IS NULL OR actor = :actor)
              AND (:action IS NULL OR action = :action)
              AND (:subject IS NULL OR subject = :subject)
            """;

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
        long total =
                matching("SELECT COUNT(*)" + MATCHING, filter).query(Long.class).single();
        List<Entry> entries = matching("SELECT *" + MATCHING + "ORDER BY id DESC LIMIT :take OFFSET :skip", filter)
                .param("take", paging.take())
                .param("skip", paging.skip())
                .query((row, n) -> new Entry(
                        row.getLong("id"),
                        Objects.requireNonNull(Sql.instant(row, "at")),
                        row.getString("actor"),
                        row.getString("action"),
                        row.getString("subject"),
                        row.getString("detail")))
                .list();
        return new Page<>(total, entries);
    }

    private JdbcClient.StatementSpec matching(String sql, Filter filter) {
        return jdbc.sql(sql)
                .param("actor", Typed.optional("actor", filter.actor(), LONGEST_FILTER))
                .param("action", Typed.optional("action", filter.action(), LONGEST_FILTER))
                .param("subject", Typed.optional("subject", filter.subject(), LONGEST_FILTER));
    }
}
