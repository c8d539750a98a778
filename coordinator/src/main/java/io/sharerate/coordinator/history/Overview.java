package io.sharerate.coordinator.history;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.PagedQuery;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.partner.Partners;
import io.sharerate.model.Phase;
import io.sharerate.model.RightType;
import io.sharerate.service.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Where each month stands. It reads counts that jobs keep, and never the rates themselves. */
@Component
public class Overview {
    /**
     * A month at a glance.
     *
     * @param state the phase of the job that is changing it; else {@code REGISTERED}, or {@code EMPTY}
     * @param closedRevision the head when it was closed, while it is
     * @param publishedAt when the head was published
     * @param missingPartners how many active partners have not sent all that they are expected to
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
            int missingPartners) {}

    /** Who has sent what for a month, and who has not. */
    public record Senders(List<Coverage.Catalog> catalogs, List<Coverage.Missing> missing) {}

    private static final String EMPTY = "EMPTY";
    private static final String COLUMNS = """
            m.month, m.closed, m.closed_revision, m.active_job_id, j.phase, h.revision, r.published_at,
            (SELECT COUNT(*) FROM job u WHERE u.month = m.month AND u.%s) AS unfinished""".formatted(Jobs.UNFINISHED);
    private static final String MONTHS = """
            month m
            LEFT JOIN head h ON h.month = m.month
            LEFT JOIN revision r ON r.month = h.month AND r.revision = h.revision
            LEFT JOIN job j ON j.id = m.active_job_id""";

    private final JdbcClient jdbc;
    private final Partners partners;

    Overview(JdbcClient jdbc, Partners partners) {
        this.jdbc = jdbc;
        this.partners = partners;
    }

    /** The months that have been used, latest first. */
    public Page<Summary> list(Paging paging) {
        Coverage coverage = coverage();
        return new PagedQuery(jdbc, MONTHS).page(COLUMNS, "m.month DESC", paging, (row, n) -> summary(row, coverage));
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
                        coverage.missing(month).size()));
    }

    public Senders senders(YearMonth month) {
        Coverage coverage = coverage();
        return new Senders(coverage.catalogs(month), coverage.missing(month));
    }

    private Coverage coverage() {
        Coverage coverage = new Coverage(partners.directory());
        jdbc.sql("""
                        SELECT month, partner, right_type, splits FROM catalog
                        WHERE removed_in = ? AND splits > 0 ORDER BY month, partner, right_type
                        """).param(Months.NOT_REMOVED).query(row -> {
            coverage.add(
                    YearMonth.parse(row.getString(1)),
                    new Coverage.Catalog(row.getString(2), RightType.valueOf(row.getString(3)), row.getLong(4)));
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
                coverage.missing(month).size());
    }
}
