package io.sharerate.cli;

import io.sharerate.model.api.JobResponse;

/** The exit codes. Scripts rely on the numbers. */
enum ExitCode {
    OK(0, "Done. For a job: it completed."),
    ERROR(1, "Any other error."),
    USAGE(2, "The command or one of its values is wrong."),
    REJECTED(3, "The job was rejected, and nothing changed."),
    AWAITING_APPROVAL(4, "The job waits for approval."),
    FAILED(
            5,
            "The job failed. Unless it is a check or a purge, it keeps its month until it is restarted or abandoned."),
    ALREADY_APPLIED(6, "This upload was applied before, and its rates still stand."),
    SUPERSEDED(7, "This upload was applied before, and a later job changed its rates."),
    MONTH_CLOSED(8, "The month is closed."),
    HALTED(9, "The job was stopped or abandoned."),
    UNREACHABLE(10, "The coordinator or its database cannot be reached."),
    DENIED(11, "The token is wrong, or its role does not allow this."),
    UNFINISHED(12, "With --no-wait: the job is queued or running."),
    INTERRUPTED(130, "Ctrl-C. A job that was accepted goes on.");

    final int code;
    final String meaning;

    ExitCode(int code, String meaning) {
        this.code = code;
        this.meaning = meaning;
    }

    /** A check exits as its upload would. */
    static ExitCode of(JobResponse<?> job) {
        return switch (job.status()) {
            case CHECKED -> job.failure() != null ? REJECTED : job.holds().isEmpty() ? OK : AWAITING_APPROVAL;
            case COMPLETED -> OK;
            case REJECTED -> REJECTED;
            case AWAITING_APPROVAL -> AWAITING_APPROVAL;
            case FAILED -> FAILED;
            case STOPPED, ABANDONED -> HALTED;
            case QUEUED, RUNNING -> UNFINISHED;
        };
    }

    /** For an error from the API: its HTTP status and the last part of its problem type. */
    static ExitCode of(int status, String problem) {
        return switch (problem) {
            case "already-applied" -> ALREADY_APPLIED;
            case "superseded" -> SUPERSEDED;
            case "month-closed" -> MONTH_CLOSED;
            default ->
                switch (status) {
                    case 400 -> USAGE;
                    case 401, 403 -> DENIED;
                    case 502, 503, 504 -> UNREACHABLE;
                    default -> ERROR;
                };
        };
    }
}
