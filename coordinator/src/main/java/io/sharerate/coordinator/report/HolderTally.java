package io.sharerate.coordinator.report;

import io.sharerate.coordinator.report.HolderChange.Movement;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what a comparison's differences mean for each holder. */
final class HolderTally {
    /** A holder is known by ID or, in a file that has none, by name. */
    private record Key(
            String partner, @Nullable String id, @Nullable String name) {
        static Key of(String partner, Line line) {
            return new Key(partner, line.holder(), line.holder() == null ? line.holderName() : null);
        }
    }

    private static final class Counts {
        long gained;
        long lost;
        long raised;
        long lowered;
        long reworded;

        @Nullable
        String name;
    }

    private static final Comparator<String> TEXT_ORDER = Comparator.nullsLast(Comparator.naturalOrder());

    /** The entry, its counts and texts, and its place in the sorted answer. */
    private static final long HOLDER_BYTES = 400;

    private final YearMonth from;
    private final YearMonth to;
    private final Map<Key, Counts> holders = new HashMap<>();

    HolderTally(YearMonth from, YearMonth to) {
        this.from = from;
        this.to = to;
    }

    void add(Pair<Split> pair) {
        Map<Key, List<Line>> before = byHolder(pair.before(), from);
        Map<Key, List<Line>> after = byHolder(pair.after(), to);
        after.forEach((key, lines) -> {
            List<Line> earlier = before.remove(key);
            if (earlier == null) {
                counts(key, lines).gained++;
            } else {
                countChange(key, earlier, lines);
            }
        });
        before.forEach((key, lines) -> counts(key, lines).lost++);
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

    private void countChange(Key key, List<Line> before, List<Line> after) {
        Movement movement = Movement.between(before, from, after, to);
        if (movement == Movement.RAISED) {
            counts(key, after).raised++;
        } else if (movement == Movement.LOWERED) {
            counts(key, after).lowered++;
        } else if (movement == Movement.REWORDED) {
            counts(key, after).reworded++;
        }
    }

    private Counts counts(Key key, List<Line> lines) {
        Counts counts = holders.computeIfAbsent(key, unseen -> {
            Reservation.keep(HOLDER_BYTES);
            return new Counts();
        });
        if (counts.name == null) {
            counts.name = lines.get(0).holderName();
        }
        return counts;
    }

    private static Map<Key, List<Line>> byHolder(@Nullable Split split, YearMonth month) {
        return split == null
                ? new HashMap<>()
                : split.lines().stream()
                        .filter(line -> line.touches(month))
                        .collect(Collectors.groupingBy(
                                line -> Key.of(split.partner(), line), HashMap::new, Collectors.toList()));
    }

    private static HolderChange change(Key key, Counts counts) {
        return new HolderChange(
                key.partner(),
                key.id(),
                counts.name,
                counts.gained,
                counts.lost,
                counts.raised,
                counts.lowered,
                counts.reworded);
    }

    private static long changedSplits(HolderChange change) {
        return change.gained() + change.lost() + change.raised() + change.lowered() + change.reworded();
    }
}
