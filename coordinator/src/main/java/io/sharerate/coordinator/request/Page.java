package io.sharerate.coordinator.request;

import java.util.List;
import java.util.function.Function;

/** Some of a list, and how long the whole list is. */
public record Page<T>(long total, List<T> items) {
    public static <T> Page<T> of(List<T> all) {
        return new Page<>(all.size(), all);
    }

    public <U> Page<U> map(Function<T, U> change) {
        return new Page<>(total, items.stream().map(change).toList());
    }
}
