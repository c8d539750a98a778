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
import io.sharerate.sheet.text.MonthRange;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Asks about a file whose name, sheet or title says another month than its own, unless that is a {@link NamingHabit}. */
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
        others.values().forEach(named -> named.removeIf(each -> each.range().aheadOf(month) == 0));
        others.values().removeIf(Set::isEmpty);
        List<CatalogKey> changed = tallies.stream()
                .filter(CatalogTally::changesRates)
                .map(CatalogTally::key)
                .filter(catalog -> others.containsKey(catalog.partner()))
                .toList();
        Map<Long, Map<String, Set<NamedMonth>>> namedByJob = new HashMap<>();
        Set<MonthRange> unusual =
                new TreeSet<>(Comparator.comparing(MonthRange::first).thenComparing(MonthRange::last));
        histories.of(changed).forEach((catalog, months) -> {
            List<Upload> earlier = lastUploads(months, month);
            Function<Upload, Set<NamedMonth>> namedBy = upload -> namedByJob
                    .computeIfAbsent(upload.job(), id -> namedMonths(jobs.report(id)))
                    .getOrDefault(catalog.partner(), Set.of());
            others.getOrDefault(catalog.partner(), Set.of()).stream()
                    .filter(named -> !NamingHabit.explains(
                            named.range(),
                            month,
                            earlier.stream().map(upload -> naming(upload, namedBy.apply(upload), named.place()))))
                    .forEach(named -> unusual.add(named.range()));
        });
        return unusual.stream().map(other -> hold(other, month)).toList();
    }

    private static NamingHabit.Naming naming(Upload upload, Set<NamedMonth> named, NamedMonth.Place place) {
        return new NamingHabit.Naming(
                upload.month(),
                named.stream()
                        .filter(each -> each.place() == place)
                        .map(NamedMonth::range)
                        .collect(Collectors.toSet()));
    }

    private static Hold hold(MonthRange named, YearMonth sent) {
        long ahead = sent.until(named.first(), ChronoUnit.MONTHS);
        return new Hold(
                Hold.Cause.NAMES_OTHER_MONTH,
                null,
                null,
                ahead,
                named.length() - 1,
                named.first().toString(),
                List.of());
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
