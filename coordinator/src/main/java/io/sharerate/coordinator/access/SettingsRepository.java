package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.FormSnapshot;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The one row of settings. */
@Component
public class SettingsRepository {
    private final JdbcClient jdbc;
    private final AuditLog audit;

    SettingsRepository(JdbcClient jdbc, AuditLog audit) {
        this.jdbc = jdbc;
        this.audit = audit;
    }

    public Settings get() {
        return select("");
    }

    @Transactional
    public Settings change(Settings.Change change, FormSnapshot seen, String actor) {
        Settings before = select(" FOR UPDATE");
        seen.requireUnchanged(before);
        Settings settings = change.applyTo(before);
        if (settings.equals(before)) {
            return settings;
        }
        jdbc.sql("""
                UPDATE settings SET chunks_in_flight = :chunksInFlight, separate_approver = :separateApprover,
                    revision_days = :revisionDays, upload_days = :uploadDays, payload_hours = :payloadHours""").paramSource(settings).update();
        audit.record(actor, "settings.change", "settings", new AuditDetail().withChanges(before, settings));
        return settings;
    }

    private Settings select(String locking) {
        return jdbc.sql(
                        "SELECT chunks_in_flight, separate_approver, revision_days, upload_days, payload_hours FROM settings"
                                + locking)
                .query((row, n) ->
                        new Settings(row.getInt(1), row.getBoolean(2), row.getInt(3), row.getInt(4), row.getInt(5)))
                .single();
    }
}
