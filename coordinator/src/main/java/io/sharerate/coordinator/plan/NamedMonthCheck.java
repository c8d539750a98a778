package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.NamedMonth;
import io.sharerate.sheet.Report;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/**
 * Asks about a file whose name, sheet or title says another month than its own, unless the partner's last file that said
 * a month in that place did the same. That was approved, so a habit is asked about once, and is forgotten once the partner
 * drops it.
 */
@Component
class NamedMonthCheck {
    /** Each costs the reading of its report. */
    private static final int UPLOADS_SEARCHED = 40;

    private record Upload(long job, YearMonth month) {}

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
        Map<String, Set<NamedMonth>> others = namedMonths(report);
        others.values().forEach(named -> named.removeIf(each -> each.month().equals(month)));
        others.values().removeIf(Set::isEmpty);
        List<CatalogKey> changed = tallies.stream()
                .filter(CatalogTally::changesRates)
                .map(CatalogTally::key)
                .filter(catalog -> others.containsKey(catalog.partner()))
                .toList();
        Map<Long, Map<String, Set<NamedMonth>>> namedByJob = new HashMap<>();
        Set<YearMonth> unusual = new TreeSet<>();
        histories.of(changed).forEach((catalog, months) -> {
            List<Upload> earlier = lastUploads(months, month);
            Function<Upload, Set<NamedMonth>> namedBy = upload -> namedByJob
                    .computeIfAbsent(upload.job(), id -> namedMonths(jobs.report(id)))
                    .getOrDefault(catalog.partner(), Set.of());
            others.getOrDefault(catalog.partner(), Set.of()).stream()
                    .filter(named -> !isHabit(named, month, earlier, namedBy))
                    .forEach(named -> unusual.add(named.month()));
        });
        return unusual.stream()
                .map(other -> new Hold(
                        Hold.Cause.NAMES_OTHER_MONTH, null, null, ahead(other, month), 0, other.toString(), List.of()))
                .toList();
    }

    private static boolean isHabit(
            NamedMonth now, YearMonth sent, List<Upload> earlier, Function<Upload, Set<NamedMonth>> namedBy) {
        for (Upload upload : earlier) {
            List<NamedMonth> then = namedBy.apply(upload).stream()
                    .filter(named -> named.place() == now.place())
                    .toList();
            if (!then.isEmpty()) {
                // A name that was right sets no habit, or last month's file would pass as one that nobody renames.
                return then.stream()
                        .map(NamedMonth::month)
                        .filter(named -> !named.equals(upload.month()))
                        .anyMatch(named -> isSameHabit(named, upload.month(), now.month(), sent));
            }
        }
        return false;
    }

    /** The name is as far ahead as it was, or is one that nobody updates. Such a name may have no year. */
    private static boolean isSameHabit(YearMonth namedThen, YearMonth sentThen, YearMonth named, YearMonth sent) {
        return ahead(namedThen, sentThen) == ahead(named, sent) || namedThen.getMonth() == named.getMonth();
    }

    private static long ahead(YearMonth named, YearMonth sent) {
        return sent.until(named, ChronoUnit.MONTHS);
    }

    /** The uploads that were not taken back, of this month and earlier ones, newest first. */
    private static List<Upload> lastUploads(NavigableMap<YearMonth, InMonth> months, YearMonth month) {
        List<Upload> uploads = new ArrayList<>();
        months.headMap(month, true)
                .forEach((sentTo, in) -> in.history().standing().stream()
                        .filter(job -> job.kind() == JobKind.UPLOAD)
                        .forEach(job -> uploads.add(new Upload(job.job(), sentTo))));
        Collections.reverse(uploads);
        return uploads.stream().limit(UPLOADS_SEARCHED).toList();
    }

    /** By partner, for those whose sheets name any. */
    private static Map<String, Set<NamedMonth>> namedMonths(Report report) {
        Map<String, Set<NamedMonth>> named = new HashMap<>();
        for (Report.ReadSheet sheet : report.sheets()) {
            for (NamedMonth month : sheet.namedMonths()) {
                sheet.partners()
                        .forEach(partner -> named.computeIfAbsent(partner, unused -> new HashSet<>())
                                .add(month));
            }
        }
        return named;
    }
}
