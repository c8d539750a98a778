package io.sharerate.coordinator.job;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What was asked for, in any kind of job. It is stored with the job as JSON.
 *
 * @param check whether an upload is only to be read, checked and compared
 * @param sender the partner whose user sent the upload; null for a job of staff
 */
public record JobRequest(
        boolean review,
        boolean force,
        boolean restartable,
        @Nullable Integer chunkRows,
        @Nullable String note,
        JobSource source,
        Boolean check,
        @Nullable String sender) {
    public JobRequest {
        // Release 0.1.0 stored requests without it.
        check = Objects.requireNonNullElse(check, false);
    }

    public JobRequest(
            boolean review,
            boolean force,
            boolean restartable,
            @Nullable Integer chunkRows,
            @Nullable String note,
            JobSource source) {
        this(review, force, restartable, chunkRows, note, source, false, null);
    }

    public JobRequest withCheck(boolean only) {
        return new JobRequest(review, force, restartable, chunkRows, note, source, only, sender);
    }

    /** As this partner's own upload, in which a row of any other is an error. */
    public JobRequest sentBy(String partner) {
        JobSource own =
                JobSource.upload(source.scope(), source.settingsOrDefault().withPartner(partner), source.saveLayout());
        return new JobRequest(review, force, restartable, chunkRows, note, own, check, partner);
    }
}
