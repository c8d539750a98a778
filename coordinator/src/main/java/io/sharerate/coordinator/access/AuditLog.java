package io.sharerate.coordinator.access;

import io.sharerate.service.Sql;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Who did what, and when. Entries are only ever added. */
@Component
public class AuditLog {
    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;

    AuditLog(JdbcClient jdbc, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.transaction = transaction;
    }

    /** Joins the caller's transaction, so that an action and its entry stand or fall together. */
    public void record(String actor, String action, String subject, AuditDetail detail) {
        transaction.executeWithoutResult(status -> {
            long id = insert(actor, action, subject, detail.text());
            jdbc.sql("INSERT INTO audit_data VALUES (?, ?)")
                    .params(id, detail.json())
                    .update();
            link(id, "MONTH", detail.months());
            link(id, "PARTNER", detail.partners());
        });
    }

    /** For a detail that is the same in every language, such as a file's name. */
    public void record(String actor, String action, String subject, String detail) {
        insert(actor, action, subject, detail);
    }

    /** Who first did that to the subject. */
    public Optional<String> firstActor(String action, String subject) {
        return jdbc.sql("SELECT actor FROM audit WHERE subject = ? AND action = ? ORDER BY id LIMIT 1")
                .params(subject, action)
                .query((row, n) -> row.getString(1))
                .optional();
    }

    private long insert(String actor, String action, String subject, String detail) {
        GeneratedKeyHolder key = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO audit (at, actor, action, subject, detail) VALUES (NOW(3), ?, ?, ?, ?)")
                .params(actor, action, subject, detail)
                .update(key);
        return Objects.requireNonNull(key.getKey()).longValue();
    }

    private void link(long id, String kind, List<String> names) {
        for (List<String> some : Sql.inLists(names)) {
            jdbc.sql("INSERT INTO audit_link VALUES :rows")
                    .param(
                            "rows",
                            some.stream()
                                    .map(name -> new Object[] {id, kind, name})
                                    .toList())
                    .update();
        }
    }
}
