package io.sharerate.coordinator.report;

import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.JobKind;
import io.sharerate.sheet.SplitRows;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a split came from. From {@code job} to {@code note}, the members are those of the job that first brought it.
 *
 * @param month the one that was asked about, as are {@code revision} and {@code rate}
 * @param file the first of {@code sheets}, as are {@code sheet} and {@code rows}
 * @param rows the numbers that Excel shows
 * @param sentFrom the first day that the rows speak for, if the split also has lines for the days before
 * @param earlier a kept revision in which those earlier lines can be traced
 * @param via the jobs that have passed the split on since, latest first
 */
public record SplitSource(
        YearMonth month,
        int revision,
        Rate rate,
        Finding status,
        String message,
        long job,
        JobKind kind,
        YearMonth jobMonth,
        String submittedBy,
        Instant submittedAt,
        @Nullable String approvedBy,
        @Nullable String note,
        @Nullable String file,
        @Nullable String sheet,
        List<Integer> rows,
        List<SplitRows.SheetRows> sheets,
        @Nullable LocalDate sentFrom,
        @Nullable Snapshot earlier,
        List<PassedOn> via) {

    /** How far the split could be traced. */
    public enum Finding {
        FOUND,
        /** Its job has no file. */
        NO_FILE,
        FILE_PURGED,
        /** Reading the file today does not give the split's lines. */
        ROWS_NOT_FOUND,
        /** The job is only the earliest that is still known to have passed it on. */
        HISTORY_PURGED
    }

    /** A job that put the split, as it already was, into a revision. */
    public record PassedOn(long job, JobKind kind, YearMonth month, int revision) {}
}
