package io.sharerate.coordinator.compare;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One split that a job changes.
 *
 * @param before the split in the head or, for a catalog that is new to the month, in its base
 */
public record Change(
        String partner,
        Kind kind,
        @Nullable Stored before,
        @Nullable Wanted after) {
    public enum Kind {
        ADDED,
        CHANGED,
        REMOVED,
        /** The base has it and this month will not. Nothing is written. */
        MISSING
    }

    public Keyed key() {
        return after != null ? after : Objects.requireNonNull(before);
    }
}
