package io.sharerate.coordinator.compare;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives one partner's entries in key order, and then null. */
public interface Cursor<T extends Keyed> {
    @Nullable
    T next();

    static <T extends Keyed> Cursor<T> empty() {
        return () -> null;
    }

    default <R extends Keyed> Cursor<R> map(Function<T, R> mapping) {
        return () -> {
            T entry = next();
            return entry == null ? null : mapping.apply(entry);
        };
    }

    /** The entries of both. Where both have a key, this one's entry counts. */
    default Cursor<T> over(Cursor<T> under) {
        Cursor<T> upper = this;
        return new Cursor<T>() {
            private @Nullable T first = upper.next();
            private @Nullable T second = under.next();

            @Override
            public @Nullable T next() {
                int order = order(first, second);
                T entry = order <= 0 ? first : second;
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
