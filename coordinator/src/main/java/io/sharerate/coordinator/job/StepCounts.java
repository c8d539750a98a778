package io.sharerate.coordinator.job;

import java.util.Map;

/** What a step has done, and its persisted context. */
public record StepCounts(
        long reads, long writes, long filtered, long skipped, long commits, long rollbacks, Map<String, Long> context) {
    public static final StepCounts NONE = new StepCounts(0, 0, 0, 0, 0, 0, Map.of());
}
