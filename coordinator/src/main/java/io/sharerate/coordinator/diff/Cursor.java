package io.sharerate.coordinator.diff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Gives one partner's entries in key order, and then null. */
public interface Cursor<T extends Keyed> {
    @Nullable
    T next();

    static <T extends Keyed> Cursor<T> empty() {
        return () -> null;
    }

    static <T extends Keyed> Cursor<T> of(Iterator<T> entries) {
        return () -> entries.hasNext() ? entries.next() : null;
    }

    /** Changes or drops entries a batch at a time, for a step that looks them up. */
    default Cursor<T> inBatches(int size, UnaryOperator<List<T>> step) {
        Cursor<T> source = this;
        return new Cursor<T>() {
            private Iterator<T> ready = Collections.emptyIterator();

            @Override
            public @Nullable T next() {
                while (!ready.hasNext()) {
                    List<T> batch = new ArrayList<>();
                    for (T entry = source.next(); entry != null; entry = batch.size() < size ? source.next() : null) {
                        batch.add(entry);
                    }
                    if (batch.isEmpty()) {
                        return null;
                    }
                    ready = step.apply(batch).iterator();
                }
                return ready.next();
            }
        };
    }

    default <R extends Keyed> Cursor<R> map(Function<T, R> mapping) {
        return () -> {
            T entry = next();
            return entry == null ? null : mapping.apply(entry);
        };
    }

    /** The entries of both. Where both have a key, this one's entry counts. */
    default Cursor<T> over(Cursor<T> under) {
        return merge(under, (upper, lower) -> upper);
    }

    /** The entries of both, and where both have a key, the two combined. */
    default Cursor<T> merge(Cursor<T> under, BinaryOperator<T> combine) {
        Cursor<T> upper = this;
        return new Cursor<T>() {
            private @Nullable T first = upper.next();
            private @Nullable T second = under.next();

            @Override
            public @Nullable T next() {
                int order = order(first, second);
                T entry = order == 0 && first != null && second != null
                        ? combine.apply(first, second)
                        : order <= 0 ? first : second;
                first = order <= 0 ? upper.next() : first;
                second = order >= 0 ? under.next() : second;
                return entry;
            }
        };
    }

    /** Key order, with the end of a cursor last. */
    static int order(@Nullable Keyed a, @Nullable Keyed b) {
        return a == null || b == null ? Boolean.compare(a == null, b == null) : a.compareKey(b);
    }
}
