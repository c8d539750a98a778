package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import org.jspecify.annotations.Nullable;

/** The parameters that every kind of job takes. None of them identifies a job. */
public record JobParameters(
        @Nullable Boolean review,
        @Nullable Boolean force,
        @Nullable Boolean restartable,
        @Nullable Integer chunkRows,
        @Nullable String note) {

    public static final JobParameters DEFAULT = new JobParameters(null, null, null, null, null);
    private static final int MAX_CHUNK_ROWS = 100_000;
    private static final int MAX_NOTE_LENGTH = 1_000;

    public JobParameters {
        if (chunkRows != null && (chunkRows < 1 || chunkRows > MAX_CHUNK_ROWS)) {
            throw new RefusedException(ErrorCode.OUT_OF_RANGE, UserText.subject("chunkRows"), MAX_CHUNK_ROWS);
        }
        if (note != null && note.length() > MAX_NOTE_LENGTH) {
            throw new RefusedException(ErrorCode.NOTE_TOO_LONG, MAX_NOTE_LENGTH);
        }
    }

    public JobRequest with(JobSource source) {
        return new JobRequest(
                Boolean.TRUE.equals(review),
                Boolean.TRUE.equals(force),
                !Boolean.FALSE.equals(restartable),
                chunkRows,
                note == null || note.isBlank() ? null : note,
                source);
    }
}
