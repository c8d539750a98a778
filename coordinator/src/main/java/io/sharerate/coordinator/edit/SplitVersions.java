package io.sharerate.coordinator.edit;

import io.sharerate.coordinator.diff.Payees;
import io.sharerate.model.Digest;
import io.sharerate.model.Digester;
import io.sharerate.model.Line;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares versions of one split. Null stands for no split. */
public final class SplitVersions {
    private SplitVersions() {}

    /** Stands for exactly this title and these lines. */
    public static String version(@Nullable Split split) {
        if (split == null) {
            return "none";
        }
        Digest digest = new Digester().digest(split);
        return HexFormat.of().toHexDigits(digest.high()) + HexFormat.of().toHexDigits(digest.low());
    }

    /** Without the lines that have ended before the month. */
    public static @Nullable Split in(YearMonth month, @Nullable Split split) {
        List<Line> left = lines(split).stream()
                .filter(line -> !line.endsBefore(month.atDay(1)))
                .toList();
        return split == null || left.isEmpty() ? null : split.with(left);
    }

    /** Whatever their titles, and the order of their lines. */
    public static boolean sameLines(@Nullable Split a, @Nullable Split b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        return version(a).equals(version(a.with(b.lines())));
    }

    /** Whether both pay the same holders the same shares, on every day from the first of the month on. */
    static boolean paySame(YearMonth month, @Nullable Split a, @Nullable Split b) {
        LocalDate first = month.atDay(1);
        Stream<LocalDate> handovers = Stream.concat(lines(a).stream(), lines(b).stream())
                .flatMap(line -> Stream.of(
                        line.start(), line.end() == null ? null : line.end().plusDays(1)))
                .filter(Objects::nonNull)
                .filter(first::isBefore)
                .distinct();
        return sameLines(a, b)
                || Stream.concat(Stream.of(first), handovers)
                        .allMatch(day -> Payees.on(day, lines(a), true).equals(Payees.on(day, lines(b), true)));
    }

    /** An edit is of lines, so the title stays the partner's. */
    public static Split titledAs(@Nullable Split partners, Split edited) {
        return partners == null || partners.title() == null ? edited : partners.with(edited.lines());
    }

    public static List<Line> lines(@Nullable Split split) {
        return split == null ? List.of() : split.lines();
    }
}
