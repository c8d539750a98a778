package io.sharerate.coordinator.store;

import io.sharerate.service.Failures;
import java.time.YearMonth;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Reads the splits that a large upload will be compared with while its file is still arriving, and a core is idle. A
 * revision never changes, so they are right for any planner that needs that revision. One is held at a time.
 */
@Component
public class SplitPrefetcher {
    private static final Logger LOG = LoggerFactory.getLogger(SplitPrefetcher.class);
    private static final long SMALLEST_UPLOAD = 1 << 20;
    /** A workbook has about 130 bytes for each split. A much smaller file is about only a few of the month's partners. */
    private static final int UPLOAD_BYTES_PER_SPLIT = 40;

    private static final int PACKED_BYTES_PER_SPLIT = 64;
    /** Outside the memory budget, since a planner that waits for memory may be the one to free this. */
    private static final long MOST_BYTES = Math.min(Runtime.getRuntime().maxMemory() / 32, 1 << 30);

    private static final int KEPT_SECONDS = 60;

    private final MonthRepository months;
    private final CatalogRepository catalogs;
    private final SplitRepository splits;
    private final StatementPool pool;
    private @Nullable Prefetch held;
    private long started;

    private record Prefetch(YearMonth forMonth, CompletableFuture<Map<Snapshot, PackedSplits>> splits) {}

    SplitPrefetcher(MonthRepository months, CatalogRepository catalogs, SplitRepository splits, StatementPool pool) {
        this.months = months;
        this.catalogs = catalogs;
        this.splits = splits;
        this.pool = pool;
    }

    public synchronized void start(YearMonth month, long uploadBytes) {
        if (held == null && uploadBytes >= SMALLEST_UPLOAD) {
            held = new Prefetch(month, pool.start(() -> read(month, uploadBytes)));
            long number = ++started;
            CompletableFuture.delayedExecutor(KEPT_SECONDS, TimeUnit.SECONDS).execute(() -> expire(number));
        }
    }

    /** Hands over what was read, or is being read, for an upload to this month. */
    public synchronized CompletableFuture<Map<Snapshot, PackedSplits>> take(YearMonth month) {
        Prefetch prefetch = held;
        if (prefetch == null || !prefetch.forMonth().equals(month)) {
            return CompletableFuture.completedFuture(Map.of());
        }
        held = null;
        return prefetch.splits();
    }

    private synchronized void expire(long number) {
        held = number == started ? null : held;
    }

    /** The month's head or, if it has none, that of the latest month before it. */
    private Map<Snapshot, PackedSplits> read(YearMonth month, long uploadBytes) {
        try {
            return months.statuses().stream()
                    .filter(status -> !status.month().isAfter(month) && status.revision() > 0)
                    .findFirst()
                    .map(status -> new Snapshot(status.month(), status.revision()))
                    .flatMap(head -> pack(head, uploadBytes).map(packed -> Map.of(head, packed)))
                    .orElse(Map.of());
        } catch (RuntimeException e) {
            LOG.warn("The planner will have to read the splits itself: {}", Failures.describe(e));
            return Map.of();
        }
    }

    private Optional<PackedSplits> pack(Snapshot head, long uploadBytes) {
        long count = catalogs.sizes(head.month(), head.revision()).values().stream()
                .mapToLong(Long::longValue)
                .sum();
        if (count * UPLOAD_BYTES_PER_SPLIT > uploadBytes || count * PACKED_BYTES_PER_SPLIT > MOST_BYTES) {
            return Optional.empty();
        }
        SplitQuery query = new SplitQuery(Slice.gained(head.month(), 0, head.revision()), null).titles(false);
        return PackedSplits.of(splits.read(query), head.revision(), (int) count * PACKED_BYTES_PER_SPLIT);
    }
}
