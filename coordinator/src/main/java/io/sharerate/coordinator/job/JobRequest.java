package io.sharerate.coordinator.job;

import org.jspecify.annotations.Nullable;

/** What was asked for, as it is stored with the job. */
public record JobRequest(
        boolean review,
        boolean force,
        boolean restartable,
        @Nullable Integer chunkRows,
        @Nullable String note,
        JobSource source) {}
