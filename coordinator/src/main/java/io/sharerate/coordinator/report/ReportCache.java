package io.sharerate.coordinator.report;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ConcurrentLruCache;

/**
 * Keeps the last few reports for paging through. A revision never changes, so they are never stale. They are outside the
 * memory budget, and so give way when the heap is needed.
 */
final class ReportCache<K, T> {
    private static final int REPORTS_KEPT = 3;

    private final Function<K, List<T>> find;
    private final ConcurrentLruCache<K, AtomicReference<@Nullable SoftReference<List<T>>>> reports =
            new ConcurrentLruCache<>(REPORTS_KEPT, key -> new AtomicReference<>());

    ReportCache(Function<K, List<T>> find) {
        this.find = find;
    }

    List<T> get(K key) {
        var slot = reports.get(key);
        SoftReference<List<T>> kept = slot.get();
        List<T> report = kept == null ? null : kept.get();
        if (report == null) {
            report = find.apply(key);
            slot.set(new SoftReference<>(report));
        }
        return report;
    }
}
