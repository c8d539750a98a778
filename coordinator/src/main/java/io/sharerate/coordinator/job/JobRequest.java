package io.sharerate.coordinator.job;

import org.jspecify.annotations.Nullable;

/** What was asked for, in any kind of job. It is stored with the job as JSON. */
public record JobRequest(
        boolean review,
        boolean force,
        boolean restartable,
        @Nullable Integer chunkRows,
        @Nullable String note,
        JobSource source) {}
