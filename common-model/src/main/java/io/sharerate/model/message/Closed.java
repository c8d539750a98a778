package io.sharerate.model.message;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Tells other systems that a month was closed, and which revision to settle from. */
public record Closed(
        int version,
        String month,
        int revision,
        Instant closedAt,
        String closedBy,
        @Nullable String reason) {}
