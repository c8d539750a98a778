package io.sharerate.coordinator.answer;

import java.util.List;

/** Some of a list, and how long the whole list is. */
public record Page<T>(long total, List<T> items) {
    public static <T> Page<T> of(List<T> all) {
        return new Page<>(all.size(), all);
    }
}
