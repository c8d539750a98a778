package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.CatalogHistories;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.plan.Inheritance;
import io.sharerate.coordinator.plan.Outdated;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.PagedQuery;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.Phase;
import io.sharerate.model.RightType;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Where each month stands. It reads counts that jobs keep, and rates only where a base has changed. */
@Component
public class Overview {
    /**
     * A month at a glance.
     *
     * @param state the phase of the job that is changing it; else {@code REGISTERED}, or {@code EMPTY}
     * @param closedRevision the head when it was closed, while it is
     * @param publishedAt when the head was published
     * @param missingPartners how many active partners have not sent all that they are expected to
     * @param outdatedSplits how many of the splits that it inherited a refresh would change
     */
    public record Summary(
            YearMonth month,
            String state,
            int revision,
            boolean closed,
            @Nullable Integer closedRevision,
            @Nullable Instant publishedAt,
            @Nullable Long activeJob,
            long unfinishedJobs,
            long splits,
            long partners,
            int missingPartners,
            long outdatedSplits) {

        private Summary outdated(long count) {
            return new Summary(
                    month,
                    state,
                    revision,
                    closed,
                    closedRevision,
                    publishedAt,
                    activeJob,
                    unfinishedJobs,
                    splits,
                    partners,
                    missingPartners,
                    count);
        }
    }

    /** Who has sent what for a month, and who has not. */
    public record Senders(List<Coverage.Catalog> catalogs, List<Coverage.Missing> missing) {}

    private static final String EMPTY = "EMPTY";
    private static final String COLUMNS = """
            m.month, m.closed, m.closed_revision, m.active_job_id, j.phase, h.revision, r.published_at,
            (SELECT COUNT(*) FROM job u WHERE u.month = m.month AND u.%s) AS unfinished""".formatted(JobRepository.UNFINISHED);
    private static final String MONTHS = """
            month m
            LEFT JOIN head h ON h.month = m.month
            LEFT JOIN revision r ON r.month = h.month AND r.revision = h.revision
            LEFT JOIN job j ON j.id = m.active_job_id""";

    private final JdbcClient jdbc;
    private final PartnerRepository partners;
    private final CatalogHistories histories;
    private final Inheritance inheritance;

    Overview(JdbcClient jdbc, PartnerRepository partners, CatalogHistories histories, Inheritance inheritance) {
        this.jdbc = jdbc;
        this.partners = partners;
        this.histories = histories;
        this.inheritance = inheritance;
    }

    /** The months that have been used, latest first. */
    public Page<Summary> list(Paging paging) {
        Coverage coverage = coverage();
        Page<Summary> page =
                new PagedQuery(jdbc, MONTHS).page(COLUMNS, "m.month DESC", paging, (row, n) -> summary(row, coverage));
        List<Summary> months = page.items();
        if (months.isEmpty()) {
            return page;
        }
        Map<YearMonth, Long> outdated =
                outdated(months.get(months.size() - 1).month(), months.get(0).month());
        return page.map(summary -> summary.outdated(outdated.getOrDefault(summary.month(), 0L)));
    }

    /** The months that have a revision, latest first. */
    public List<YearMonth> published() {
        return jdbc.sql("SELECT month FROM head WHERE revision > 0 ORDER BY month DESC")
                .query((row, n) -> YearMonth.parse(row.getString(1)))
                .list();
    }

    public Summary get(YearMonth month) {
        Coverage coverage = coverage();
        return jdbc.sql("SELECT " + COLUMNS + " FROM " + MONTHS + " WHERE m.month = ?")
                .param(month.toString())
                .query((row, n) -> summary(row, coverage))
                .optional()
                .map(summary -> summary.outdated(outdated(month, month).getOrDefault(month, 0L)))
                .orElseGet(() -> new Summary(
                        month,
                        EMPTY,
                        0,
                        false,
                        null,
                        null,
                        null,
                        0,
                        0,
                        0,
                        coverage.missing(month).size(),
                        0));
    }

    public Senders senders(YearMonth month) {
        Coverage coverage = coverage();
        Map<CatalogKey, CatalogHistory> past = histories.in(month);
        return new Senders(
                coverage.catalogs(month).stream()
                        .map(catalog -> {
                            CatalogHistory history = past.get(new CatalogKey(catalog.partner(), catalog.rightType()));
                            return new Coverage.Catalog(
                                    catalog.partner(),
                                    catalog.rightType(),
                                    catalog.splits(),
                                    history == null ? null : history.carriedFrom());
                        })
                        .toList(),
                coverage.missing(month));
    }

    public List<Coverage.Missing> missing(YearMonth month) {
        return coverage().missing(month);
    }

    private Map<YearMonth, Long> outdated(YearMonth first, YearMonth last) {
        return inheritance.outdated(first, last).stream()
                .collect(Collectors.groupingBy(Outdated::month, Collectors.summingLong(Outdated::splits)));
    }

    private Coverage coverage() {
        Coverage coverage = new Coverage(partners.directory(), partners.added());
        jdbc.sql("""
                        SELECT month, partner, right_type, splits FROM catalog
                        WHERE removed_in = ? AND splits > 0 ORDER BY month, partner, right_type
                        """).param(MonthRepository.NOT_REMOVED).query(row -> {
            coverage.add(
                    YearMonth.parse(row.getString(1)),
                    new Coverage.Catalog(row.getString(2), RightType.valueOf(row.getString(3)), row.getLong(4), null));
        });
        return coverage;
    }

    private static Summary summary(ResultSet row, Coverage coverage) throws SQLException {
        YearMonth month = YearMonth.parse(row.getString("month"));
        int revision = row.getInt("revision");
        String phase = row.getString("phase");
        boolean changing = phase != null && Phase.valueOf(phase) != Phase.VALIDATING;
        List<Coverage.Catalog> catalogs = coverage.catalogs(month);
        return new Summary(
                month,
                changing ? phase : revision > 0 ? Phase.REGISTERED.name() : EMPTY,
                revision,
                row.getBoolean("closed"),
                row.getObject("closed_revision", Integer.class),
                Sql.instant(row, "published_at"),
                row.getObject("active_job_id", Long.class),
                row.getLong("unfinished"),
                catalogs.stream().mapToLong(Coverage.Catalog::splits).sum(),
                catalogs.stream().map(Coverage.Catalog::partner).distinct().count(),
                coverage.missing(month).size(),
                0);
    }
}
