package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.SplitKey;
import java.util.function.BinaryOperator;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** Walks two cursors that are in the same order, one key at a time. Every comparison of splits is built on it. */
public final class SortedMerge<L, R> {
    private final Cursor<L> lefts;
    private final Cursor<R> rights;
    private final ToIntBiFunction<L, R> keyOrder;
    private @Nullable L left;
    private @Nullable R right;
    /** Negative if only the left has the current key, positive if only the right has. */
    private int order;

    SortedMerge(Cursor<L> lefts, Cursor<R> rights, ToIntBiFunction<L, R> keyOrder) {
        this.lefts = lefts;
        this.rights = rights;
        this.keyOrder = keyOrder;
    }

    /** The entries of both. Where both have a key, the first's entry counts. */
    public static <T extends SplitKey> Cursor<T> union(Cursor<T> first, Cursor<T> second) {
        return union(first, second, (ofFirst, ofSecond) -> ofFirst);
    }

    /** The entries of both, and where both have a key, the two combined. */
    public static <T extends SplitKey> Cursor<T> union(Cursor<T> first, Cursor<T> second, BinaryOperator<T> combine) {
        SortedMerge<T, T> merge = new SortedMerge<>(first, second, SplitKey::compareKey);
        return () -> {
            merge.advance();
            T left = merge.left();
            T right = merge.right();
            return left == null ? right : right == null ? left : combine.apply(left, right);
        };
    }

    /** Moves to the next key that either side has, and answers false if there is none. */
    boolean advance() {
        left = order <= 0 ? lefts.next() : left;
        right = order >= 0 ? rights.next() : right;
        order = left == null || right == null
                ? Boolean.compare(left == null, right == null)
                : keyOrder.applyAsInt(left, right);
        return left != null || right != null;
    }

    /** The left side's entry for the current key, if it has one. */
    @Nullable
    L left() {
        return order <= 0 ? left : null;
    }

    @Nullable
    R right() {
        return order >= 0 ? right : null;
    }
}
