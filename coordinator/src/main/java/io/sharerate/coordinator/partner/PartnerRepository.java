package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.access.PartnerLookup;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.service.Sql;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The stored partners, and how jobs add to them. */
@Component
public class PartnerRepository implements PartnerLookup {
    private final JdbcClient jdbc;
    private final JdbcTemplate batches;
    private final TransactionTemplate transaction;

    PartnerRepository(JdbcClient jdbc, JdbcTemplate batches, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.batches = batches;
        this.transaction = transaction;
    }

    public KnownPartners directory() {
        Map<String, Partner> partners = new LinkedHashMap<>();
        jdbc.sql("""
                        SELECT p.code, p.name, p.active, p.default_scope, p.must_total_100, s.spelling, r.right_type
                        FROM partner p LEFT JOIN partner_spelling s ON s.partner = p.code
                    LEFT JOIN partner_default_right r ON r.partner = p.code
                        ORDER BY p.code, s.spelling
                        """).query(row -> {
            String scope = row.getString(4);
            String right = row.getString(7);
            Partner read = new Partner(
                    row.getString(1),
                    row.getString(2),
                    new ArrayList<>(),
                    row.getBoolean(3),
                    scope == null ? null : Scope.valueOf(scope),
                    right == null ? null : RightType.valueOf(right),
                    row.getBoolean(5));
            Partner partner = partners.computeIfAbsent(read.code(), code -> read);
            Optional.ofNullable(row.getString(6)).ifPresent(partner.spellings()::add);
        });
        return new KnownPartners(List.copyOf(partners.values()));
    }

    /** The calendar month in which each partner became known. */
    public Map<String, YearMonth> added() {
        Map<String, YearMonth> added = new HashMap<>();
        jdbc.sql("SELECT partner, added_on FROM partner_added").query(row -> {
            added.put(row.getString(1), YearMonth.from(row.getObject(2, LocalDate.class)));
        });
        return added;
    }

    @Override
    public @Nullable String codeOf(@Nullable String spelling) {
        return spelling == null ? null : directory().codeOf(spelling);
    }

    /**
     * Adds those of a job's partners that are unknown, in the caller's transaction.
     *
     * @return false, having added none, if one has meanwhile become known under another spelling
     */
    public boolean register(Collection<String> codes, long jobId) {
        return codes.isEmpty()
                || transaction.execute(status -> {
                    KnownPartners directory = lock();
                    List<Object[]> unknown = new ArrayList<>();
                    for (String code : new TreeSet<>(codes)) {
                        Partner known = directory.find(code);
                        if (known == null) {
                            unknown.add(new Object[] {code, jobId});
                        } else if (!known.code().equals(code)) {
                            return false;
                        }
                    }
                    batches.batchUpdate("INSERT INTO partner (code, introduced_by) VALUES (?, ?)", unknown);
                    if (!unknown.isEmpty()) {
                        dateNewPartners();
                    }
                    return true;
                });
    }

    /**
     * Removes the partners that only abandoned jobs, this one among them, have ever named. Otherwise a mistyped code
     * would pass the guard the next time.
     */
    public void forget(long jobId) {
        transaction.executeWithoutResult(status -> {
            lock();
            List<String> unused = jdbc.sql("""
                            SELECT p.code FROM partner p JOIN job introducer ON introducer.id = p.introduced_by
                            WHERE (introducer.id = :job OR introducer.status = 'ABANDONED')
                              AND p.code NOT IN (SELECT partner FROM catalog)
                              AND p.code NOT IN (SELECT partner FROM account_partner)
                              AND p.code NOT IN (
                                  SELECT c.partner FROM job_catalog c JOIN job j ON j.id = c.job_id
                                  WHERE j.id <> :job AND j.status NOT IN ('ABANDONED', 'REJECTED', 'CHECKED'))
                            """)
                    .param("job", jobId)
                    .query((row, n) -> row.getString(1))
                    .list();
            for (List<String> codes : Sql.inLists(unused)) {
                jdbc.sql("DELETE FROM partner WHERE code IN (:codes)")
                        .param("codes", codes)
                        .update();
            }
        });
    }

    /** Why the partner cannot be removed, if it cannot. */
    public Optional<RefusedException> stillUsed(String code) {
        List<String> months = texts(
                "SELECT DISTINCT month FROM catalog WHERE partner = ? AND removed_in = " + Integer.MAX_VALUE
                        + " AND splits > 0 ORDER BY month",
                code);
        if (!months.isEmpty()) {
            return Optional.of(new RefusedException(ErrorCode.PARTNER_HAS_RATES, code, months));
        }
        List<String> users = texts("SELECT account FROM account_partner WHERE partner = ? ORDER BY account", code);
        if (!users.isEmpty()) {
            return Optional.of(new RefusedException(ErrorCode.PARTNER_HAS_USERS, code, users));
        }
        return texts("""
            SELECT j.id FROM job j JOIN job_catalog c ON c.job_id = j.id
            WHERE c.partner = ? AND j.finished_at IS NULL ORDER BY j.id LIMIT 1""", code).stream()
                .findFirst()
                .map(job -> new RefusedException(ErrorCode.PARTNER_HAS_JOB, code, job).with("job", Long.valueOf(job)));
    }

    private List<String> texts(String query, String code) {
        return jdbc.sql(query).param(code).query((row, n) -> row.getString(1)).list();
    }

    /** The caller holds the {@link #lock}. */
    void delete(String code) {
        for (String table : List.of("partner_spelling", "partner_default_right", "partner_added")) {
            jdbc.sql("DELETE FROM " + table + " WHERE partner = ?").param(code).update();
        }
        jdbc.sql("DELETE FROM partner WHERE code = ?").param(code).update();
    }

    /** All partners, locked until the current transaction ends. */
    KnownPartners lock() {
        jdbc.sql("UPDATE counter SET value = value + 1 WHERE name = 'partner_changes'")
                .update();
        return directory();
    }

    /** Writes edited partners. The caller holds the {@link #lock}. */
    void store(List<Partner> edited) {
        List<Object[]> rows = new ArrayList<>();
        List<Object[]> spellings = new ArrayList<>();
        List<Object[]> rights = new ArrayList<>();
        for (Partner partner : edited) {
            String scope = Objects.toString(partner.defaultScope(), null);
            rows.add(new Object[] {partner.code(), partner.name(), partner.active(), scope, partner.mustTotal100()});
            if (partner.defaultRight() != null) {
                rights.add(new Object[] {partner.code(), partner.defaultRight().name()});
            }
            partner.spellings().forEach(spelling -> spellings.add(new Object[] {spelling, partner.code()}));
        }
        for (List<String> codes : Sql.inLists(edited.stream().map(Partner::code).toList())) {
            for (String table : List.of("partner_spelling", "partner_default_right")) {
                jdbc.sql("DELETE FROM " + table + " WHERE partner IN (:codes)")
                        .param("codes", codes)
                        .update();
            }
        }
        batches.batchUpdate(
                "REPLACE INTO partner (code, name, active, default_scope, must_total_100) VALUES (?, ?, ?, ?, ?)",
                rows);
        dateNewPartners();
        batches.batchUpdate("INSERT INTO partner_spelling (spelling, partner) VALUES (?, ?)", spellings);
        batches.batchUpdate("INSERT INTO partner_default_right (partner, right_type) VALUES (?, ?)", rights);
    }

    private void dateNewPartners() {
        jdbc.sql("""
                INSERT INTO partner_added SELECT p.code, UTC_DATE()
                FROM partner p LEFT JOIN partner_added a ON a.partner = p.code WHERE a.partner IS NULL""").update();
    }
}
