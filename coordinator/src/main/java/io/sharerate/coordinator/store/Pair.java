package io.sharerate.coordinator.store;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One split on both sides of a comparison. At most one side is null. */
public record Pair<T>(@Nullable T before, @Nullable T after) {
    public T either() {
        return after != null ? after : Objects.requireNonNull(before);
    }
}
