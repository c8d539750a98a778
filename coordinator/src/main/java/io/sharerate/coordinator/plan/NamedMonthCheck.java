package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.Report;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.stereotype.Component;

/**
 * Asks about a file whose name, sheet or title says another month than its own, unless the partner's last files did the
 * same. Those were approved, so a habit is asked about once, and is forgotten once the partner drops it.
 */
@Component
class NamedMonthCheck {
    private final CatalogHistoryRepository histories;
    private final JobRepository jobs;

    NamedMonthCheck(CatalogHistoryRepository histories, JobRepository jobs) {
        this.histories = histories;
        this.jobs = jobs;
    }

    List<Hold> holds(Draft draft, List<CatalogTally> tallies) {
        Report report = draft.report();
        if (report == null || draft.job().kind() != JobKind.UPLOAD) {
            return List.of();
        }
        YearMonth month = draft.month();
        Map<String, Set<YearMonth>> named = otherMonths(report);
        List<CatalogKey> changed = tallies.stream()
                .filter(CatalogTally::changesRates)
                .map(CatalogTally::key)
                .filter(catalog -> named.containsKey(catalog.partner()))
                .toList();
        Map<Long, Map<String, Set<YearMonth>>> namedByJob = new HashMap<>();
        Set<YearMonth> unusual = new TreeSet<>();
        histories.of(changed).forEach((catalog, months) -> {
            Set<YearMonth> open = new HashSet<>(named.getOrDefault(catalog.partner(), Set.of()));
            lastUploads(months, month).forEach((job, sentTo) -> {
                if (!open.isEmpty()) {
                    namedByJob
                            .computeIfAbsent(job, id -> otherMonths(jobs.report(id)))
                            .getOrDefault(catalog.partner(), Set.of())
                            .forEach(then -> open.removeIf(now -> isSameHabit(then, sentTo, now, month)));
                }
            });
            unusual.addAll(open);
        });
        return unusual.stream()
                .map(other -> new Hold(
                        Hold.Cause.NAMES_OTHER_MONTH, null, null, ahead(other, month), 0, other.toString(), List.of()))
                .toList();
    }

    /** The name is as far ahead as it was, or is one that nobody updates. Such a name may have no year. */
    private static boolean isSameHabit(YearMonth namedThen, YearMonth sentThen, YearMonth named, YearMonth sent) {
        return ahead(namedThen, sentThen) == ahead(named, sent) || namedThen.getMonth() == named.getMonth();
    }

    private static long ahead(YearMonth named, YearMonth sent) {
        return sent.until(named, ChronoUnit.MONTHS);
    }

    /** The uploads that were not taken back, each with its month: this month's, and those of the latest one before that has any. */
    private static Map<Long, YearMonth> lastUploads(NavigableMap<YearMonth, InMonth> months, YearMonth month) {
        Map<Long, YearMonth> uploads = new HashMap<>();
        for (var each : months.headMap(month, true).descendingMap().entrySet()) {
            List<Long> standing = each.getValue().history().standing().stream()
                    .filter(job -> job.kind() == JobKind.UPLOAD)
                    .map(CatalogHistory.Entry::job)
                    .toList();
            standing.forEach(job -> uploads.put(job, each.getKey()));
            if (!standing.isEmpty() && each.getKey().isBefore(month)) {
                break;
            }
        }
        return uploads;
    }

    /** By partner, for those whose sheets name any. */
    private static Map<String, Set<YearMonth>> otherMonths(Report report) {
        Map<String, Set<YearMonth>> named = new HashMap<>();
        for (Report.ReadSheet sheet : report.sheets()) {
            for (YearMonth other : sheet.otherMonths()) {
                sheet.partners()
                        .forEach(partner -> named.computeIfAbsent(partner, unused -> new HashSet<>())
                                .add(other));
            }
        }
        return named;
    }
}
