package io.sharerate.coordinator.report;

import io.sharerate.coordinator.diff.SplitChange.Kind;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split that is not the same in two snapshots. A side that lacks it is null. */
public record Difference(
        String partner,
        String trackId,
        RightType rightType,
        Kind change,
        @Nullable Side before,
        @Nullable Side after) {

    /** The split in one of the snapshots. */
    public record Side(@Nullable String title, List<Share> lines) {
        private static @Nullable Side of(@Nullable Split split) {
            return split == null ? null : new Side(split.title(), Share.of(split.lines()));
        }
    }

    static Kind kindOf(Pair<?> pair) {
        return pair.before() == null ? Kind.ADDED : pair.after() == null ? Kind.REMOVED : Kind.CHANGED;
    }

    static Difference of(Pair<Split> pair) {
        Split split = pair.either();
        return new Difference(
                split.partner(),
                split.trackId(),
                split.right(),
                kindOf(pair),
                Side.of(pair.before()),
                Side.of(pair.after()));
    }
}
