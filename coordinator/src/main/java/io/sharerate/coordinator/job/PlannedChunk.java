package io.sharerate.coordinator.job;

import io.sharerate.model.Operation;
import io.sharerate.model.payload.Payload;

/** A chunk before it is stored. */
public record PlannedChunk(Operation operation, String partner, int splits, int lines, Payload payload) {
    public int bytes() {
        return payload.splits().length + payload.lines().length;
    }
}
