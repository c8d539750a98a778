package io.sharerate.system.job;

import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One month as plain maps: what the stored revisions must equal. */
final class MonthModel {
    record Catalog(String partner, String right) {}

    record SplitKey(Catalog catalog, String track) {}

    /** {@code end} is the last month that it applies in, or null. */
    record Share(String holder, int percent, YearMonth end) {}

    final YearMonth month;
    /** From revision 0, the empty month. */
    final List<Map<SplitKey, Set<Share>>> revisions = new ArrayList<>(List.of(Map.of()));
    /** The job that made each revision from 1. */
    final List<Long> jobs = new ArrayList<>();

    final Set<Integer> purged = new HashSet<>();

    MonthModel(YearMonth month) {
        this.month = month;
    }

    int headRevision() {
        return revisions.size() - 1;
    }

    Map<SplitKey, Set<Share>> head() {
        return revisions.get(headRevision());
    }

    boolean has(Catalog catalog) {
        return head().keySet().stream().anyMatch(key -> key.catalog().equals(catalog));
    }

    boolean everHad(Catalog catalog) {
        return revisions.stream()
                .flatMap(revision -> revision.keySet().stream())
                .anyMatch(key -> key.catalog().equals(catalog));
    }

    void publish(long job, Map<SplitKey, Set<Share>> rates) {
        if (!rates.equals(head())) {
            revisions.add(rates);
            jobs.add(job);
        }
    }

    /** The head, with the chosen splits as they are in {@code source}. */
    Map<SplitKey, Set<Share>> replacing(Predicate<SplitKey> chosen, Map<SplitKey, Set<Share>> source) {
        Map<SplitKey, Set<Share>> rates = new HashMap<>(head());
        rates.keySet().removeIf(chosen);
        source.forEach((key, shares) -> {
            if (chosen.test(key) && !shares.isEmpty()) {
                rates.put(key, shares);
            }
        });
        return rates;
    }

    /** The head without the lines that end before another month. */
    Map<SplitKey, Set<Share>> carriedTo(YearMonth other) {
        Map<SplitKey, Set<Share>> carried = new HashMap<>();
        head().forEach((key, shares) -> carried.put(
                key,
                shares.stream()
                        .filter(share -> share.end() == null || !share.end().isBefore(other))
                        .collect(Collectors.toSet())));
        return carried;
    }

    /** Each split that differs, with what it was and what it becomes. */
    static Map<SplitKey, List<Set<Share>>> difference(Map<SplitKey, Set<Share>> from, Map<SplitKey, Set<Share>> to) {
        return Stream.concat(from.keySet().stream(), to.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(from.get(key), to.get(key)))
                .collect(Collectors.toMap(key -> key, key -> Arrays.asList(from.get(key), to.get(key))));
    }

    /** Every kept revision's rows, as the test reads them from the view. */
    List<String> rows() {
        List<String> rows = new ArrayList<>();
        for (int n = 1; n < revisions.size(); n++) {
            for (var split : purged.contains(n)
                    ? Set.<Map.Entry<SplitKey, Set<Share>>>of()
                    : revisions.get(n).entrySet()) {
                for (Share share : split.getValue()) {
                    rows.add(month + "," + n + "," + row(split.getKey(), share));
                }
            }
        }
        return rows;
    }

    static String row(SplitKey key, Share share) {
        return String.join(
                ",",
                key.catalog().partner(),
                key.catalog().right(),
                key.track(),
                share.holder(),
                Integer.toString(share.percent()),
                share.end() == null ? "" : share.end().atEndOfMonth().toString());
    }
}
