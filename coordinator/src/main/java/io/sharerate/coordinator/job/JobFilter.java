package io.sharerate.coordinator.job;

import io.sharerate.model.JobStatus;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * Which jobs to list. Null stands for any.
 *
 * @param partner one whose rates the job compared, or that its request names
 * @param file a part of a file's name, in any letter case
 */
public record JobFilter(
        @Nullable YearMonth month,
        @Nullable JobStatus status,
        @Nullable String partner,
        @Nullable String file) {
    public JobFilter {
        partner = partner == null || partner.isBlank() ? null : partner.strip();
        file = file == null || file.isBlank() ? null : file.strip();
    }

    public static JobFilter of(@Nullable YearMonth month, @Nullable JobStatus status) {
        return new JobFilter(month, status, null, null);
    }
}
