package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One split that a job changes.
 *
 * @param before the split in the head or, for a catalog that is new to the month, in its base
 * @param position of {@code before} among the partner's splits that were compared
 */
public record SplitChange(
        String partner,
        Kind kind,
        @Nullable StoredSplit before,
        @Nullable DesiredSplit after,
        long position) {
    public enum Kind {
        ADDED,
        CHANGED,
        REMOVED,
        /** The base has it and this month will not. Nothing is written. */
        MISSING
    }

    /** The kind as seen from the base, where there is one. Null for a split that is written as the base has it. */
    public @Nullable Kind shownKind() {
        if (before == null || after == null) {
            return kind;
        }
        return before.digest().equals(after.digest()) ? null : Kind.CHANGED;
    }

    public SplitKey key() {
        return after != null ? after : Objects.requireNonNull(before);
    }
}
