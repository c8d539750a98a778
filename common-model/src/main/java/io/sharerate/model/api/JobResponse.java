package io.sharerate.model.api;

import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import io.sharerate.model.RightType;
import io.sharerate.model.WorkerKind;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job. A cause is text, so that a client can read one that a later release adds.
 *
 * @param <R> what was asked for, which holds the read settings of the module {@code sheet}
 * @param laterMonths null in the list of jobs
 */
public record JobResponse<R>(
        long id,
        YearMonth month,
        JobKind kind,
        JobStatus status,
        Phase phase,
        R request,
        int runId,
        String submittedBy,
        Instant submittedAt,
        @Nullable Instant finishedAt,
        Context context,
        @Nullable Integer revision,
        Splits splits,
        Splits written,
        long skipped,
        long errors,
        long warnings,
        @Nullable String fingerprint,
        @Nullable String approvedBy,
        @Nullable String abandonedBy,
        String outcome,
        @Nullable String failure,
        List<YearMonth> baseMonths,
        @Nullable List<YearMonth> laterMonths,
        List<NotCarried> notCarried,
        List<EditOutcome> edits,
        Partners partners,
        List<File> files,
        @Nullable Waiting waiting,
        List<Hold> holds,
        Progress progress,
        @Nullable DeadChunks deadChunks,
        List<String> actions,
        List<Withheld> withheld,
        List<Execution> executions) {

    public record Context(
            int draftRevision, int chunks, long splitsToDelete, long splitsToRegister, long linesToRegister) {}

    public record Splits(long added, long changed, long removed, long unchanged) {}

    public record NotCarried(String partner, String cause, String message) {}

    /** What the job does about the edit that the job {@code edit} made. No lines stand for no split. */
    public record EditOutcome(
            String partner,
            String trackId,
            RightType rightType,
            long edit,
            String outcome,
            List<EditLine> overridden,
            List<EditLine> edited,
            List<EditLine> sent,
            String message) {}

    public record EditLine(
            @Nullable String role,
            @Nullable String holder,
            @Nullable String holderName,
            BigDecimal share,
            @Nullable LocalDate startDate,
            @Nullable LocalDate endDate) {}

    /** How many partners the job concerns, and the codes of the few that it changes most. */
    public record Partners(long total, List<String> first) {}

    /** One of the job's uploads, numbered from 1. */
    public record File(int n, String name, long size, String sha256, boolean kept) {}

    public record Waiting(
            String cause,
            @Nullable Integer place,
            @Nullable Long behind,
            @Nullable JobStatus behindStatus,
            @Nullable WorkerKind worker,
            @Nullable String topic,
            @Nullable String detail,
            String message) {}

    public record Hold(
            String cause,
            @Nullable String partner,
            @Nullable RightType rightType,
            long count,
            long total,
            @Nullable String detail,
            List<Example> examples,
            String message) {}

    public record Example(String trackId, @Nullable LocalDate day, String before, String after, String message) {}

    /** Over the chunks of all the job's steps. A row is a split or a line that is written, and no row of a file. */
    public record Progress(long chunks, long chunksDone, long rows, long rowsDone) {
        public long percent() {
            return rows == 0 ? 0 : 100 * rowsDone / rows;
        }
    }

    /** With {@code replayWorked}, nothing failed in the latest execution, which left these out. */
    public record DeadChunks(long left, boolean replayWorked) {}

    /** An action that the job's state allows, and why it would be refused all the same. */
    public record Withheld(String action, String message) {}

    public record Execution(
            int n,
            JobStatus status,
            Instant startedAt,
            @Nullable Instant endedAt,
            @Nullable String exitCode,
            @Nullable String failure,
            List<StepRun> steps) {}

    public record StepRun(
            String name,
            JobStatus status,
            Instant startedAt,
            @Nullable Instant endedAt,
            long reads,
            long writes,
            long filtered,
            long skipped,
            long commits,
            long rollbacks,
            Map<String, Long> context) {}
}
