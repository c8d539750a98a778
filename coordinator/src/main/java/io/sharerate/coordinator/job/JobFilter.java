package io.sharerate.coordinator.job;

import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.JobOutcome;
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
        @Nullable JobOutcome outcome,
        @Nullable String partner,
        @Nullable String file) {
    private static final int LONGEST_TEXT = 255;

    public JobFilter {
        partner = UserText.optional("partner", partner, LONGEST_TEXT);
        file = UserText.optional("file", file, LONGEST_TEXT);
    }

    public static JobFilter of(@Nullable YearMonth month, @Nullable JobStatus status) {
        return new JobFilter(month, status, null, null, null);
    }
}
