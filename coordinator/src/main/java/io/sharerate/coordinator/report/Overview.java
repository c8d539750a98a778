package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.plan.Inheritance;
import io.sharerate.coordinator.plan.Outdated;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.Coverage;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Phase;
import java.time.Instant;
import java.time.YearMonth;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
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
            long outdatedSplits) {}

    /** Who has sent what for a month, and who has not. */
    public record Senders(List<Coverage.Catalog> catalogs, List<Coverage.Missing> missing) {}

    private static final String EMPTY = "EMPTY";

    private final JdbcClient jdbc;
    private final CatalogHistoryRepository histories;
    private final Inheritance inheritance;
    private final CatalogRepository catalogs;
    private final MonthRepository months;
    private final Visibility visibility;

    Overview(
            JdbcClient jdbc,
            CatalogHistoryRepository histories,
            Inheritance inheritance,
            CatalogRepository catalogs,
            MonthRepository months,
            Visibility visibility) {
        this.jdbc = jdbc;
        this.histories = histories;
        this.inheritance = inheritance;
        this.catalogs = catalogs;
        this.months = months;
        this.visibility = visibility;
    }

    /** The months that have been used, latest first. Those in which every job came to nothing follow the others. */
    public Page<Summary> list(Paging paging) {
        Set<YearMonth> withRates = catalogs.monthsWithRates(visibility.partner(null));
        Map<YearMonth, Long> unfinished = unfinishedJobs();
        Page<MonthRepository.Status> page = paging.cut(visibility.months().stream()
                .filter(visibility::lists)
                .sorted(Comparator.comparing(status -> !withRates.contains(status.month())
                        && !status.closed()
                        && !unfinished.containsKey(status.month())))
                .toList());
        return new Page<>(page.total(), page.items().isEmpty() ? List.of() : summarize(page.items()));
    }

    /** The months that have a revision, latest first. Those that were emptied again follow the others. */
    public List<YearMonth> published() {
        Set<YearMonth> withRates = catalogs.monthsWithRates(visibility.partner(null));
        return visibility.months().stream()
                .filter(status -> status.publishedAt() != null)
                .map(MonthRepository.Status::month)
                .sorted(Comparator.comparing(month -> !withRates.contains(month)))
                .toList();
    }

    public boolean isClosed(YearMonth month) {
        return months.isClosed(month);
    }

    public Summary get(YearMonth month) {
        MonthRepository.Status status = visibility.months().stream()
                .filter(each -> each.month().equals(month))
                .findFirst()
                .orElse(new MonthRepository.Status(month, 0, false, null, null, null, null));
        return summarize(List.of(status)).get(0);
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

    /** Of one or more months. */
    private List<Summary> summarize(List<MonthRepository.Status> statuses) {
        Coverage coverage = coverage();
        List<YearMonth> asked =
                statuses.stream().map(MonthRepository.Status::month).toList();
        Map<YearMonth, Long> outdated = inheritance.outdated(Collections.min(asked), Collections.max(asked)).stream()
                .filter(catalog -> visibility.sees(catalog.partner()))
                .collect(Collectors.groupingBy(Outdated::month, Collectors.summingLong(Outdated::splits)));
        Map<YearMonth, Long> unfinished = unfinishedJobs();
        return statuses.stream()
                .map(status -> {
                    List<Coverage.Catalog> sent = coverage.catalogs(status.month());
                    return new Summary(
                            status.month(),
                            state(status),
                            status.revision(),
                            status.closed(),
                            status.closedRevision(),
                            status.publishedAt(),
                            status.activeJob(),
                            unfinished.getOrDefault(status.month(), 0L),
                            sent.stream().mapToLong(Coverage.Catalog::splits).sum(),
                            sent.stream()
                                    .map(Coverage.Catalog::partner)
                                    .distinct()
                                    .count(),
                            coverage.missing(status.month()).size(),
                            outdated.getOrDefault(status.month(), 0L));
                })
                .toList();
    }

    private Map<YearMonth, Long> unfinishedJobs() {
        Map<YearMonth, Long> unfinished = new HashMap<>();
        LongPredicate seen = visibility.jobIds();
        jdbc.sql("SELECT month, id FROM job WHERE " + JobRepository.UNFINISHED).query(row -> {
            if (seen.test(row.getLong(2))) {
                unfinished.merge(YearMonth.parse(row.getString(1)), 1L, Long::sum);
            }
        });
        return unfinished;
    }

    private Coverage coverage() {
        return catalogs.coverage(visibility::sees);
    }

    private static String state(MonthRepository.Status status) {
        Phase phase = status.phase();
        if (phase != null && phase != Phase.VALIDATING) {
            return phase.name();
        }
        return status.publishedAt() != null ? Phase.REGISTERED.name() : EMPTY;
    }

    public List<Coverage.Missing> missing(YearMonth month) {
        return coverage().missing(month);
    }
}
