package io.sharerate.coordinator.access;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What an admin can change while the services run. A retention of {@link #FOR_EVER} removes nothing.
 *
 * @param chunksInFlight how many chunks all jobs together may have sent and not finished
 * @param separateApprover whether a job's approver must be someone other than who submitted it
 * @param revisionDays how long a revision is kept after it was superseded
 * @param uploadDays how long an original file is kept after its job finished
 * @param payloadHours how long chunk payloads and previews are kept after their job finished
 */
public record Settings(
        int chunksInFlight, boolean separateApprover, int revisionDays, int uploadDays, int payloadHours) {
    public static final int FOR_EVER = -1;
    private static final int MOST = 100_000;

    public Settings {
        if (chunksInFlight < 1 || chunksInFlight > MOST) {
            throw new RefusedException(ErrorCode.OUT_OF_RANGE, UserText.subject("chunksInFlight"), MOST);
        }
        if (IntStream.of(revisionDays, uploadDays, payloadHours).anyMatch(time -> time < FOR_EVER || time > MOST)) {
            throw new RefusedException(ErrorCode.BAD_RETENTION, MOST);
        }
    }

    /** The settings to change. Null leaves one as it is. */
    public record Change(
            @Nullable Integer chunksInFlight,
            @Nullable Boolean separateApprover,
            @Nullable Integer revisionDays,
            @Nullable Integer uploadDays,
            @Nullable Integer payloadHours) {

        public static Change ofChunksInFlight(int limit) {
            return new Change(limit, null, null, null, null);
        }

        Settings applyTo(Settings now) {
            return new Settings(
                    Objects.requireNonNullElse(chunksInFlight, now.chunksInFlight),
                    Objects.requireNonNullElse(separateApprover, now.separateApprover),
                    Objects.requireNonNullElse(revisionDays, now.revisionDays),
                    Objects.requireNonNullElse(uploadDays, now.uploadDays),
                    Objects.requireNonNullElse(payloadHours, now.payloadHours));
        }
    }
}
