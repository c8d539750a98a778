package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Sha256;
import io.sharerate.service.Json;
import io.sharerate.service.Sql;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The column mappings and other read settings that were saved for partners' next files. */
@Component
public class LayoutRepository {
    /**
     * Stands before the fingerprint of what a partner's own users saved. Only their uploads are read with that, since the
     * settings of one partner can decide how a file of several is read.
     */
    public static final String OWN = "own:";

    /**
     * What was saved for a partner's files whose header has the fingerprint {@code layout}.
     *
     * @param confirmed the keys of the questions that these files no longer raise
     */
    public record Saved(
            String partner,
            String layout,
            ReadSettings settings,
            Set<String> confirmed,
            String savedBy,
            Instant savedAt) {}

    private record Loaded(String digest, List<Saved> layouts) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final AuditLog audit;
    private final String encoding;
    private volatile @Nullable Loaded loaded;

    LayoutRepository(
            JdbcClient jdbc, TransactionTemplate transaction, AuditLog audit, CoordinatorProperties properties) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.audit = audit;
        this.encoding = ReadSettings.charset(properties.encoding()).name();
    }

    /** Adds settings and confirmations to what is saved for a partner's files with these headings. */
    public void save(
            String partner,
            String layout,
            List<String> headings,
            ReadSettings settings,
            Set<String> confirmed,
            String actor) {
        transaction.executeWithoutResult(status -> {
            Optional<Saved> earlier = lock(partner, layout);
            ReadSettings merged = settings.over(earlier.map(Saved::settings).orElse(ReadSettings.DEFAULT), headings)
                    .savedFor(partner);
            Set<String> keys = new TreeSet<>(confirmed);
            earlier.ifPresent(saved -> keys.addAll(saved.confirmed()));
            Map<String, String> row = Map.of(
                    "partner", partner,
                    "layout", layout,
                    "settings", Json.write(merged),
                    "confirmed", Json.write(keys),
                    "actor", actor);
            jdbc.sql("""
                    INSERT INTO layout VALUES (:partner, :layout, :settings, :actor, NOW(3))
                    ON DUPLICATE KEY UPDATE settings = :settings, saved_by = :actor, saved_at = NOW(3)
                    """).params(row).update();
            jdbc.sql("""
                    INSERT INTO layout_confirmation VALUES (:partner, :layout, :confirmed)
                    ON DUPLICATE KEY UPDATE confirmed = :confirmed
                    """).params(row).update();
            jdbc.sql("""
                    INSERT INTO layout_version (partner, layout, settings, confirmed, saved_by, saved_at)
                    VALUES (:partner, :layout, :settings, :confirmed, :actor, NOW(3))
                    """).params(row).update();
            audit.record(
                    actor,
                    "layout.save",
                    partner,
                    new AuditDetail()
                            .with("layout", layout)
                            .with("settings", merged)
                            .with("confirmed", keys));
        });
    }

    public void delete(String partner, String layout, FormSnapshot seen, String actor) {
        transaction.executeWithoutResult(status -> {
            seen.requireUnchanged(
                    lock(partner, layout).orElseThrow(() -> new RefusedException(ErrorCode.NO_SUCH_LAYOUT, partner)));
            jdbc.sql("DELETE FROM layout WHERE partner = ? AND layout = ?")
                    .params(partner, layout)
                    .update();
            jdbc.sql("DELETE FROM layout_confirmation WHERE partner = ? AND layout = ?")
                    .params(partner, layout)
                    .update();
            jdbc.sql("INSERT INTO layout_version (partner, layout, saved_by, saved_at) VALUES (?, ?, ?, NOW(3))")
                    .params(partner, layout, actor)
                    .update();
            audit.record(actor, "layout.delete", partner, new AuditDetail().with("layout", layout));
        });
    }

    /** The layouts of the partner with this code, or of all partners. */
    public List<Saved> list(@Nullable String partner) {
        return select(":partner IS NULL OR l.partner = :partner ORDER BY l.partner, l.layout")
                .param("partner", partner)
                .query(LayoutRepository::saved)
                .list();
    }

    /** All that were saved at that moment. */
    List<Saved> listAt(Instant moment) {
        return jdbc.sql("""
                        SELECT v.* FROM (SELECT MAX(id) AS id FROM layout_version WHERE saved_at <= ? GROUP BY partner, layout) latest
                        JOIN layout_version v ON v.id = latest.id WHERE v.settings IS NOT NULL""")
                .param(Sql.literal(moment))
                .query(LayoutRepository::saved)
                .list();
    }

    public PartnerDirectory installation(KnownPartners directory) {
        return installation(directory, all().layouts(), null);
    }

    /** Loads them again only once one has changed, since there may be one for each of thousands of partners. */
    private Loaded all() {
        String digest = digest();
        Loaded last = loaded;
        if (last != null && last.digest().equals(digest)) {
            return last;
        }
        Loaded now = new Loaded(digest, list(null));
        loaded = digest().equals(digest) ? now : null;
        return now;
    }

    /** Changes whenever {@link #installation} would read or question a file differently. */
    public String digest() {
        return Sha256.hex(encoding + jdbc.sql("""
                        SELECT CONCAT_WS(' ', COUNT(*), BIT_XOR(CAST(CONV(LEFT(SHA2(
                            CONCAT_WS(' ', partner, layout, l.settings, c.confirmed), 256), 16), 16, 10) AS UNSIGNED)))
                        FROM layout l LEFT JOIN layout_confirmation c USING (partner, layout)""").query(String.class).single());
    }

    /** For an upload of a partner's own user: as if there were no other partner. */
    public PartnerDirectory installation(KnownPartners directory, String sender) {
        return installation(directory, list(sender), sender);
    }

    PartnerDirectory installation(KnownPartners directory, List<Saved> layouts, @Nullable String sender) {
        if (sender == null) {
            return new InstallationSnapshot(
                    directory,
                    layouts.stream()
                            .collect(Collectors.groupingBy(
                                    Saved::layout, Collectors.toMap(Saved::partner, saved -> saved))),
                    encoding);
        }
        Map<String, Map<String, Saved>> byLayout = layouts.stream()
                .filter(saved -> saved.partner().equals(sender))
                .sorted(Comparator.comparing(Saved::savedAt))
                .collect(Collectors.groupingBy(
                        saved -> saved.layout().replaceFirst("^" + OWN, ""),
                        Collectors.toMap(Saved::partner, saved -> saved, LayoutRepository::laterOverEarlier)));
        return new InstallationSnapshot(directory.only(sender::equals), byLayout, encoding);
    }

    private static Saved laterOverEarlier(Saved earlier, Saved later) {
        Set<String> confirmed = new TreeSet<>(earlier.confirmed());
        confirmed.addAll(later.confirmed());
        return new Saved(
                later.partner(),
                later.layout(),
                later.settings().over(earlier.settings()),
                confirmed,
                later.savedBy(),
                later.savedAt());
    }

    String defaultEncoding() {
        return encoding;
    }

    private Optional<Saved> lock(String partner, String layout) {
        return select("l.partner = :partner AND l.layout = :layout FOR UPDATE")
                .params(Map.of("partner", partner, "layout", layout))
                .query(LayoutRepository::saved)
                .optional();
    }

    private JdbcClient.StatementSpec select(String where) {
        return jdbc.sql("SELECT l.*, c.confirmed FROM layout l LEFT JOIN layout_confirmation c USING (partner, layout)"
                + " WHERE " + where);
    }

    private static Saved saved(ResultSet row, int n) throws SQLException {
        String confirmed = row.getString("confirmed");
        return new Saved(
                row.getString("partner"),
                row.getString("layout"),
                Json.read(row.getString("settings"), ReadSettings.class),
                confirmed == null
                        ? Set.of(Question.WHOLE_HEADER)
                        : new TreeSet<>(List.of(Json.read(confirmed, String[].class))),
                row.getString("saved_by"),
                Objects.requireNonNull(Sql.instant(row, "saved_at")));
    }
}
