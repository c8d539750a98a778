package io.sharerate.coordinator.diff;

import io.sharerate.model.DailyTotals;
import io.sharerate.model.Line;
import io.sharerate.sheet.text.Text;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whom a split pays on one day.
 *
 * @param shares in millionths of a percent, by holder
 */
public record Payees(Map<String, Long> shares) {

    private static final int HOLDERS_SHOWN = 4;
    private static final int LONGEST_HOLDER = 40;

    /** With {@code byId}, a holder goes by its ID where it has both that and a name. */
    public static Payees on(LocalDate day, List<Line> lines, boolean byId) {
        Map<String, Long> shares = new HashMap<>();
        for (Line line : lines) {
            if (line.share() > 0 && line.overlaps(day, day)) {
                String holder =
                        byId ? first(line.holder(), line.holderName()) : first(line.holderName(), line.holder());
                shares.merge(
                        Objects.requireNonNullElse(first(holder, line.role()), ""), (long) line.share(), Long::sum);
            }
        }
        return new Payees(shares);
    }

    /** Whether these no longer total 100 as the earlier ones did, or are nobody where there was somebody. */
    boolean fallShortOf(Payees earlier) {
        return (earlier.total100() && !total100()) || (shares.isEmpty() && !earlier.shares.isEmpty());
    }

    /** Such as {@code W1 60%, W2 40%}, the largest first. Empty for nobody. */
    String describe() {
        String largest = shares.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
                .limit(HOLDERS_SHOWN)
                .map(share ->
                        (Text.cut(share.getKey(), LONGEST_HOLDER) + " " + DailyTotals.format(share.getValue())).strip())
                .collect(Collectors.joining(", "));
        return shares.size() > HOLDERS_SHOWN ? largest + ", …" : largest;
    }

    private boolean total100() {
        long total = 0;
        for (long share : shares.values()) {
            total += share;
        }
        return DailyTotals.isWhole(total);
    }

    private static @Nullable String first(@Nullable String preferred, @Nullable String other) {
        return preferred != null ? preferred : other;
    }
}
