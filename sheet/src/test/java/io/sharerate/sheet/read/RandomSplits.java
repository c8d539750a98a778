package io.sharerate.sheet.read;

import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.text.Text;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Valid splits for March 2026 with awkward text, in the order that a reading gives them. */
public final class RandomSplits {
    public static final Comparator<Split> ORDER = Comparator.comparing(Split::partner, Identifiers::compare)
            .thenComparing(Split::trackId, Identifiers::compare)
            .thenComparing(Split::right);

    private static final List<String> PIECES = List.of(
            "=",
            "+",
            "-",
            "@",
            "'",
            "\"",
            ",",
            ";",
            "\t",
            "\n",
            "\r",
            "\\",
            " ",
            "\u0001",
            "\uFFFF",
            "😀",
            "똠",
            "é",
            "ｱ",
            "<&>",
            "_x000D_",
            "_x005F_",
            "_x",
            "Total",
            "합계",
            "1E5",
            "1.23457E+11",
            "#N/A",
            "007",
            "share",
            "TRACK0000",
            "a",
            "b");

    private RandomSplits() {}

    public static List<Split> of(Random random, int count) {
        SortedSet<Split> splits = new TreeSet<>(ORDER);
        List<String> partners = List.of("P", "=Q", "'", "가람", "Total");
        while (splits.size() < count) {
            List<Line> lines = new ArrayList<>();
            for (int i = random.nextInt(3); i >= 0; i--) {
                LocalDate start =
                        random.nextBoolean() ? null : LocalDate.of(2026, 3, 31).minusDays(random.nextInt(50_000));
                LocalDate end =
                        random.nextBoolean() ? null : LocalDate.of(2026, 3, 31).plusDays(random.nextInt(900_000));
                // At most 1, which would be ambiguous in a partner's file.
                int share = i + 3 * random.nextInt(1 << random.nextInt(18));
                lines.add(new Line(optional(random), optional(random), optional(random), share, start, end));
            }
            RightType right = List.of(RightType.values()).get(random.nextInt(RightType.values().length));
            splits.add(new Split(
                    partners.get(random.nextInt(partners.size())), text(random), right, optional(random), lines));
        }
        return List.copyOf(splits);
    }

    public static String text(Random random) {
        String text = Text.clean(random.ints(1 + random.nextInt(4), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining()));
        return text.isEmpty() ? text(random) : text;
    }

    private static String optional(Random random) {
        return random.nextBoolean() ? null : text(random);
    }
}
