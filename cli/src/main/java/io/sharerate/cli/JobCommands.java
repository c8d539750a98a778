package io.sharerate.cli;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.JobOutcome;
import io.sharerate.model.JobStatus;
import java.io.IOException;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that look at jobs. */
final class JobCommands {
    static final String ID = "The job's number.";

    /** What a job does to a split. */
    enum Change {
        ADDED,
        CHANGED,
        REMOVED,
        MISSING
    }

    private JobCommands() {}

    @Command(
            name = "jobs",
            description = "List jobs, newest first.",
            footer = "%nExample: sharerate jobs --month 2026-03 --status FAILED")
    static void jobs(
            @Option(names = "--month", paramLabel = "MONTH", description = "Only this month's.") @Nullable
                    YearMonth month,
            @Option(names = "--status", paramLabel = "STATUS", description = "One of ${COMPLETION-CANDIDATES}.")
                    @Nullable
                    JobStatus status,
            @Option(
                            names = "--outcome",
                            paramLabel = "OUTCOME",
                            description = "As --status, but it tells DECLINED, WITHDRAWN and ABANDONED apart.")
                    @Nullable
                    JobOutcome outcome,
            @Mixin PartnerOption partner,
            @Option(names = "--file", paramLabel = "TEXT", description = "Only those with this in a file's name.")
                    @Nullable
                    String file,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("jobs")
                        .with("month", month)
                        .with("status", status)
                        .with("outcome", outcome)
                        .with(partner)
                        .with("file", file)
                        .with(paging),
                JobTables::list);
    }

    @Command(name = "job", description = "Show a job with its executions and steps.")
    static void job(@Parameters(paramLabel = "ID", description = ID) long id, @Mixin Session session) {
        session.show(ApiRequest.get("jobs", id), JobTables::details);
    }

    @Command(name = "follow", description = "Wait for a job, and exit with the code of its outcome.")
    static ExitCode follow(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        return follower.follow(session, session.call(ApiRequest.get("jobs", id)));
    }

    @Command(
            name = "problems",
            description = "List the errors and warnings in a job's files.",
            footer = "%nExample: sharerate problems 7 -o problems.xlsx")
    static void problems(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(
                            names = "--cause",
                            paramLabel = "CAUSE",
                            description = "List only those of one cause, as --json names it.")
                    @Nullable
                    String cause,
            @Mixin ListOptions listing,
            @Mixin Session session)
            throws IOException {
        listing.show(
                session,
                extension -> ApiRequest.get("jobs", id, "problems" + extension).with("cause", cause),
                page -> {
                    switch (page.path("state").asString()) {
                        case "CHECKING" -> Terminal.print("Still checking. Ask again once the job has read its files.");
                        case "NOT_CHECKED" -> Terminal.print("This job has not checked any file.");
                        default -> JobTables.problems(page);
                    }
                    QuestionPrinter.print(page);
                    QuestionPrinter.printReading(page);
                });
    }

    @Command(
            name = "preview",
            description = "Show what a job changes, before and after.",
            footer = "%nExample: sharerate preview 7 --change removed")
    static void preview(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Mixin PartnerOption partner,
            @Option(names = "--change", paramLabel = "CHANGE", description = "One of ${COMPLETION-CANDIDATES}.")
                    @Nullable
                    Change change,
            @Option(names = "--track", paramLabel = "TRACK", description = "Only this track.") @Nullable String track,
            @Mixin ListOptions listing,
            @Mixin Session session)
            throws IOException {
        listing.show(
                session,
                extension -> ApiRequest.get("jobs", id, "preview" + extension)
                        .with(partner)
                        .with("change", change)
                        .with("track", track),
                RateTables::differences);
    }

    @Command(name = "changes", description = "Count a job's changes by partner and right.")
    static void changes(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(ApiRequest.get("jobs", id, "partners").with(paging), JobTables::partners);
    }

    @Command(name = "chunks", description = "List a job's chunks, with their workers and errors.")
    static void chunks(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(names = "--status", paramLabel = "STATUS", description = "One of ${COMPLETION-CANDIDATES}.")
                    @Nullable
                    ChunkStatus status,
            @Mixin PagingOptions paging,
            @Mixin Session session) {
        session.show(
                ApiRequest.get("jobs", id, "chunks").with("status", status).with(paging),
                TextTable.of(
                        "n",
                        "step",
                        "partner",
                        "status",
                        "splits",
                        "lines",
                        "attempts",
                        "worker",
                        "millis",
                        "lastError")::print);
    }

    @Command(name = "sample", description = "Show the first rows of a job's files, as they were read.")
    static void sample(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(names = "--encoding", paramLabel = "NAME", description = "Try a .csv in this encoding.") @Nullable
                    String encoding,
            @Mixin Session session) {
        session.show(ApiRequest.get("jobs", id, "sample").with("encoding", encoding), JobTables::sample);
    }

    @Command(
            name = "original",
            description = "Save a file as it was uploaded.",
            footer = "%nExample: sharerate original 7 -o march.xlsx")
    static void original(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(
                            names = "--file",
                            paramLabel = "N",
                            defaultValue = "1",
                            description = "Which of the job's files. Default: 1.")
                    int n,
            @Mixin OutputOption output,
            @Mixin Session session)
            throws IOException {

        output.save(session, ApiRequest.get("jobs", id, "files", n));
    }
}
