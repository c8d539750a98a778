package io.sharerate.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;

/** Packs chunks into transactions, since a commit costs more than a small chunk's work. */
public final class ChunkPacking {
    /** A worker's transaction of so many splits and lines takes about a tenth of a second. */
    public static final int TRANSACTION_ROWS = 20_000;

    private ChunkPacking() {}

    /**
     * From the largest down, each chunk goes to the first group that has room. One that is too large goes alone.
     *
     * @param joins whether a chunk may go with the first of a group
     */
    public static <T> List<List<T>> pack(List<T> chunks, ToIntFunction<T> rows, long room, BiPredicate<T, T> joins) {
        List<List<T>> groups = new ArrayList<>();
        long[] used = new long[chunks.size()];
        for (T chunk :
                chunks.stream().sorted(Comparator.comparingInt(rows).reversed()).toList()) {
            int own = rows.applyAsInt(chunk);
            int n = 0;
            while (n < groups.size()
                    && (used[n] + own > room || !joins.test(chunk, groups.get(n).get(0)))) {
                n++;
            }
            if (n == groups.size()) {
                groups.add(new ArrayList<>());
            }
            groups.get(n).add(chunk);
            used[n] += own;
        }
        return groups;
    }
}
