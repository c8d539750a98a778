package io.sharerate.sheet.split;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/** Notices a partner most of whose splits total 200, or were halved though they total 100. Thread-safe. */
final class TotalsOf200 {
    private record Count(LongAdder all, LongAdder doubled, LongAdder halved, LongAccumulator firstSource) {}

    private final Map<UploadPartner, Count> counts = new ConcurrentHashMap<>();

    void countSplit(UploadPartner partner) {
        of(partner).all().increment();
    }

    void countDoubled(UploadPartner partner, int source) {
        of(partner).doubled().increment();
        of(partner).firstSource().accumulate(source);
    }

    void countHalved(UploadPartner partner, int source) {
        of(partner).halved().increment();
        of(partner).firstSource().accumulate(source);
    }

    /** From a partner's code to the first sheet with such a split. */
    SortedMap<String, SourceSheet> mostlyHalved(List<SourceSheet> sources) {
        SortedMap<String, SourceSheet> found = new TreeMap<>();
        counts.forEach((partner, count) -> {
            if (2 * count.halved().sum() > count.all().sum()) {
                found.put(partner.code(), sources.get(count.firstSource().intValue()));
            }
        });
        return found;
    }

    /** It rejects the upload: skipping these splits would publish the others at twice their size. */
    void report(List<SourceSheet> sources, ProblemCollector problems) {
        counts.forEach((partner, count) -> {
            if (2 * count.doubled().sum() > count.all().sum()) {
                problems.add(sources.get(count.firstSource().intValue()), Cause.TOTALS_200, partner.code());
            }
        });
    }

    private Count of(UploadPartner partner) {
        Count count = counts.get(partner);
        return count != null
                ? count
                : counts.computeIfAbsent(
                        partner,
                        unused -> new Count(
                                new LongAdder(),
                                new LongAdder(),
                                new LongAdder(),
                                new LongAccumulator(Math::min, Integer.MAX_VALUE)));
    }
}
