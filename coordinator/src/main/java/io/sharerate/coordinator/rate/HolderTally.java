package io.sharerate.coordinator.rate;

import io.sharerate.model.Line;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what a comparison's differences mean for each holder. */
final class HolderTally {
    private enum Effect {
        GAINED,
        LOST,
        RAISED,
        LOWERED,
        REWORDED
    }

    /** A holder is known by ID or, in a file that has none, by name. */
    private record Key(String partner, @Nullable String id, @Nullable String name) {
        static Key of(String partner, Line line) {
            return new Key(partner, line.holder(), line.holder() == null ? line.holderName() : null);
        }
    }

    private static final class Counts {
        final long[] splits = new long[Effect.values().length];

        @Nullable
        String name;

        long of(Effect effect) {
            return splits[effect.ordinal()];
        }
    }

    private static final Comparator<String> TEXT_ORDER = Comparator.nullsLast(Comparator.naturalOrder());

    private final YearMonth from;
    private final YearMonth to;
    private final Map<Key, Counts> holders = new HashMap<>();

    HolderTally(YearMonth from, YearMonth to) {
        this.from = from;
        this.to = to;
    }

    void add(Pair<Split> pair) {
        Map<Key, List<Line>> before = byHolder(pair.before());
        Map<Key, List<Line>> after = byHolder(pair.after());
        after.forEach((key, lines) -> {
            List<Line> earlier = before.remove(key);
            if (earlier == null) {
                count(key, lines, Effect.GAINED);
            } else if (earlier.size() != lines.size() || !new HashSet<>(earlier).equals(new HashSet<>(lines))) {
                count(key, lines, direction(earlier, lines));
            }
        });
        before.forEach((key, lines) -> count(key, lines, Effect.LOST));
    }

    /** Those with the most changes first. */
    List<HolderChange> changes() {
        return holders.entrySet().stream()
                .map(entry -> change(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(HolderTally::changedSplits)
                        .reversed()
                        .thenComparing(HolderChange::partner)
                        .thenComparing(HolderChange::holder, TEXT_ORDER)
                        .thenComparing(HolderChange::holderName, TEXT_ORDER))
                .toList();
    }

    private Effect direction(List<Line> before, List<Line> after) {
        // Each side is multiplied by the other's days, which compares the averages without dividing.
        int order = Long.compare(
                Arrays.stream(Claims.totalsByDay(after, to)).sum() * from.lengthOfMonth(),
                Arrays.stream(Claims.totalsByDay(before, from)).sum() * to.lengthOfMonth());
        return order > 0 ? Effect.RAISED : order < 0 ? Effect.LOWERED : Effect.REWORDED;
    }

    private void count(Key key, List<Line> lines, Effect effect) {
        Counts counts = holders.computeIfAbsent(key, unseen -> new Counts());
        counts.splits[effect.ordinal()]++;
        if (counts.name == null) {
            counts.name = lines.get(0).holderName();
        }
    }

    private static Map<Key, List<Line>> byHolder(@Nullable Split split) {
        return split == null
                ? new HashMap<>()
                : split.lines().stream()
                        .collect(Collectors.groupingBy(
                                line -> Key.of(split.partner(), line), HashMap::new, Collectors.toList()));
    }

    private static HolderChange change(Key key, Counts counts) {
        return new HolderChange(
                key.partner(),
                key.id(),
                counts.name,
                counts.of(Effect.GAINED),
                counts.of(Effect.LOST),
                counts.of(Effect.RAISED),
                counts.of(Effect.LOWERED),
                counts.of(Effect.REWORDED));
    }

    private static long changedSplits(HolderChange change) {
        return change.gained() + change.lost() + change.raised() + change.lowered() + change.reworded();
    }
}
