package io.sharerate.coordinator.job;

import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.sheet.ReadSettings;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;

/** Jobs, requests and holds, made from the words of a table's cell. */
public final class TestJobs {
    private TestJobs() {}

    /** From a status and a phase, and any of the words of {@link #request}, "purge", "approved", "errors" and "changes". */
    public static Job job(String cell) {
        List<String> words = List.of(cell.split(" +", -1));
        SplitCounts written = new SplitCounts(words.contains("changes") ? 1 : 0, 0, 0, 0);
        return new Job(
                1,
                YearMonth.of(2026, 1),
                words.contains("purge") ? JobKind.PURGE : JobKind.UPLOAD,
                JobStatus.valueOf(words.get(0)),
                Phase.valueOf(words.get(1)),
                request(cell),
                1,
                "clerk",
                Instant.EPOCH,
                null,
                1,
                1,
                JobContext.UNPLANNED,
                words.contains("changes") ? 2 : null,
                written,
                written,
                0,
                false,
                words.contains("errors") ? 1 : 0,
                0,
                null,
                words.contains("approved") ? "seen" : null,
                null,
                null);
    }

    /** From any of "review", "force", "check", "once" (not restartable) and "saveLayout". */
    public static JobRequest request(String cell) {
        return new JobRequest(
                        cell.contains("review"),
                        cell.contains("force"),
                        !cell.contains("once"),
                        null,
                        null,
                        JobSource.upload(null, ReadSettings.DEFAULT, cell.contains("saveLayout")))
                .withCheck(cell.contains("check"));
    }

    public static List<Hold> holds(String cell) {
        return words(cell).stream()
                .map(cause -> Hold.of(Hold.Cause.valueOf(cause), null, null))
                .toList();
    }

    /** A dash stands for none. */
    public static List<String> words(String cell) {
        return cell.equals("-") ? List.of() : List.of(cell.split(" +", -1));
    }
}
