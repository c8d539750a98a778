package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.SplitQuery;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads several partners' splits with one statement, which would cost a small partner more than its rows do. */
final class SharedSplitReads {
    private record Source(
            Slice slice, Set<RightType> rights, @Nullable YearMonth carriedTo) {}

    private static final class Read {
        final List<String> partners = new ArrayList<>();
        Cursor<StoredSplit> splits = Cursor.empty();

        @Nullable
        StoredSplit ahead;

        @Nullable
        StoredSplit nextOf(String partner) {
            StoredSplit split = ahead != null ? ahead : splits.next();
            boolean own = split != null && split.partner().equals(partner);
            ahead = own ? null : split;
            return own ? split : null;
        }
    }

    private final Map<Source, Read> reads = new HashMap<>();

    /** Add partners in key order. After {@link #start}, read each cursor to its end in the same order. */
    Cursor<StoredSplit> add(String partner, Slice slice, List<RightType> rights, @Nullable YearMonth carriedTo) {
        Read read = reads.computeIfAbsent(new Source(slice, Set.copyOf(rights), carriedTo), unseen -> new Read());
        read.partners.add(partner);
        return () -> read.nextOf(partner);
    }

    void start(SplitRepository repository) {
        reads.forEach((source, read) ->
                read.splits = repository.readAhead(SplitQuery.ofPartners(source.slice(), read.partners)
                        .rights(source.rights())
                        .titles(false)
                        .carriedTo(source.carriedTo())));
    }
}
