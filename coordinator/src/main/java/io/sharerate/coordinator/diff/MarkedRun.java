package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.Payload;
import io.sharerate.model.payload.RowWriter;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Notices when a chunk marks every split from its first to its last, as in a rewrite. The database marks such a range
 * several times faster than a list of keys.
 */
final class MarkedRun {
    private final Map<RightType, StoredSplit> firsts = new EnumMap<>(RightType.class);
    private final Map<RightType, StoredSplit> lasts = new EnumMap<>(RightType.class);
    private int splits;
    private long lastPosition;
    private boolean unbroken;

    void add(StoredSplit split, long position) {
        unbroken = splits == 0 || (unbroken && position == lastPosition + 1);
        lastPosition = position;
        splits++;
        firsts.putIfAbsent(split.right(), split);
        lasts.put(split.right(), split);
    }

    /** One payload row for each right, if the run is unbroken. Either way, the next run starts afresh. */
    Optional<byte[]> takeRanges(String partner) {
        RowWriter rows = new RowWriter();
        firsts.forEach((right, first) -> new Payload.Key(partner, first.trackId(), right, first.linesId())
                .writeTo(rows)
                .number(first.addedIn())
                .text(Objects.requireNonNull(lasts.get(right)).trackId())
                .endRow());
        firsts.clear();
        splits = 0;
        return unbroken ? Optional.of(rows.take()) : Optional.empty();
    }
}
