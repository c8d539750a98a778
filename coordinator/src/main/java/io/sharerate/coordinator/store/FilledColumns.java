package io.sharerate.coordinator.store;

import io.sharerate.model.Line;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The optional columns that a split has a value in, as bits. They are stored, so the order must never change. */
public final class FilledColumns {
    private static final List<String> COLUMNS =
            List.of("title", "role", "holder", "holder_name", "start_date", "end_date");

    public static final int START_DATE = 1 << COLUMNS.indexOf("start_date");
    public static final int END_DATE = 1 << COLUMNS.indexOf("end_date");

    private static final int DATES = START_DATE | END_DATE;

    /** Not a column: the split has lines that start after its month, under {@link Line#laterId}. */
    public static final int LATER_LINES = 1 << 6;

    private FilledColumns() {}

    /** SQL for whether {@code split s} has later lines, or a line that meets a condition on its dates. */
    static String laterOrDated(String condition) {
        return "(s.filled & %d > 0 OR (s.filled & %d > 0 AND %s))"
                .formatted(LATER_LINES, DATES, LineRepository.anyLine(condition));
    }

    public static int of(@Nullable String title, List<Line> lines) {
        int bits = bit(0, title);
        for (Line line : lines) {
            bits |= bit(1, line.role())
                    | bit(2, line.holder())
                    | bit(3, line.holderName())
                    | bit(4, line.start())
                    | bit(5, line.end());
        }
        return bits;
    }

    public static List<String> columns(int bits) {
        return IntStream.range(0, COLUMNS.size())
                .filter(n -> (bits >> n & 1) == 1)
                .mapToObj(COLUMNS::get)
                .toList();
    }

    private static int bit(int n, @Nullable Object value) {
        return value == null ? 0 : 1 << n;
    }
}
