package io.sharerate.coordinator.job;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;

/**
 * An unfinished chunk as the saga sees it.
 *
 * @param execution the one that last sent it
 * @param age milliseconds since it was sent or due, by its status; negative while it is backing off
 * @param rows its splits and lines
 */
public record ChunkState(
        int n, Operation operation, ChunkStatus status, int execution, int rollbacks, long age, int rows) {}
