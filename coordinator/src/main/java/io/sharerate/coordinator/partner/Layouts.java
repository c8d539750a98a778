package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.audit.AuditLog;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.Installation;
import io.sharerate.sheet.ReadSettings;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The column mappings and other read settings that were saved for partners' next files. */
@Component
public class Layouts {
    /** What was saved for a partner's files whose header has the fingerprint {@code layout}. */
    public record Saved(String partner, String layout, ReadSettings settings, String savedBy, Instant savedAt) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final AuditLog audit;
    private final String encoding;

    Layouts(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            AuditLog audit,
            @Value("${sharerate.encoding:UTF-8}") String encoding) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.audit = audit;
        this.encoding = ReadSettings.charset(encoding).name();
    }

    /** Keeps the settings, except {@code skipInvalid}: passing over errors is decided for each upload. */
    public void save(String partner, String layout, ReadSettings settings, String actor) {
        String json = Json.write(new ReadSettings(
                partner,
                false,
                settings.shareUnit(),
                settings.dateOrder(),
                settings.encoding(),
                settings.sheet(),
                settings.columns(),
                settings.rights()));
        transaction.executeWithoutResult(status -> {
            jdbc.sql("""
                            INSERT INTO layout VALUES (:partner, :layout, :settings, :actor, NOW(3))
                            ON DUPLICATE KEY UPDATE settings = :settings, saved_by = :actor, saved_at = NOW(3)
                            """)
                    .params(Map.of("partner", partner, "layout", layout, "settings", json, "actor", actor))
                    .update();
            audit.record(actor, "layout.save", partner, layout + " " + json);
        });
    }

    public void delete(String partner, String layout, String actor) {
        transaction.executeWithoutResult(status -> {
            int deleted = jdbc.sql("DELETE FROM layout WHERE partner = ? AND layout = ?")
                    .params(partner, layout)
                    .update();
            if (deleted == 0) {
                throw Refusal.notFound(partner + " has no such saved layout.");
            }
            audit.record(actor, "layout.delete", partner, layout);
        });
    }

    /** Those of the partner with this code, or everybody's. */
    public List<Saved> list(@Nullable String partner) {
        return jdbc.sql("SELECT * FROM layout WHERE :partner IS NULL OR partner = :partner ORDER BY partner, layout")
                .param("partner", partner)
                .query((row, n) -> new Saved(
                        row.getString("partner"),
                        row.getString("layout"),
                        Json.read(row.getString("settings"), ReadSettings.class),
                        row.getString("saved_by"),
                        Objects.requireNonNull(Sql.instant(row, "saved_at"))))
                .list();
    }

    public Installation installation(Directory directory) {
        return new InstallationSnapshot(
                directory, list(null).stream().collect(Collectors.groupingBy(Saved::layout)), encoding);
    }

    String defaultEncoding() {
        return encoding;
    }
}
