package io.sharerate.coordinator.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives its entries one at a time, and then null. Cursors over splits give them in the order of the table's key. */
public interface Cursor<T> {
    @Nullable
    T next();

    static <T> Cursor<T> empty() {
        return () -> null;
    }

    static <T> Cursor<T> of(List<T> list) {
        Iterator<T> entries = list.iterator();
        return () -> entries.hasNext() ? entries.next() : null;
    }

    interface Action<T, E extends Exception> {
        void accept(T entry) throws E;
    }

    default <E extends Exception> void forEach(Action<T, E> action) throws E {
        for (T entry = next(); entry != null; entry = next()) {
            action.accept(entry);
        }
    }

    default <R> Cursor<R> map(Function<T, R> mapping) {
        return () -> {
            T entry = next();
            return entry == null ? null : mapping.apply(entry);
        };
    }

    default <R> Cursor<R> flatMap(Function<T, Cursor<R>> mapping) {
        Cursor<Cursor<R>> parts = map(mapping);
        return new Cursor<R>() {
            private @Nullable Cursor<R> part = empty();

            @Override
            public @Nullable R next() {
                for (; part != null; part = parts.next()) {
                    R entry = part.next();
                    if (entry != null) {
                        return entry;
                    }
                }
                return null;
            }
        };
    }

    /** Runs the check before it reports that there are no more entries. */
    default Cursor<T> atEnd(Runnable check) {
        return () -> {
            T entry = next();
            if (entry == null) {
                check.run();
            }
            return entry;
        };
    }

    /** Changes or drops entries a batch at a time, for a step that looks them up in the database. */
    default <R> Cursor<R> inBatches(int size, Function<List<T>, Cursor<R>> step) {
        Cursor<List<T>> batches = () -> {
            List<T> batch = new ArrayList<>();
            for (T entry = next(); entry != null; entry = batch.size() < size ? next() : null) {
                batch.add(entry);
            }
            return batch.isEmpty() ? null : batch;
        };
        return batches.flatMap(step);
    }
}
