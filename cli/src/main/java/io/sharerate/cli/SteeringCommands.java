package io.sharerate.cli;

import static io.sharerate.cli.JobCommands.ID;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands that move a job on, or end it. */
final class SteeringCommands {
    private SteeringCommands() {}

    @Command(name = "approve", description = "Approve a job that waits for it, and follow it.")
    static ExitCode approve(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(
                            names = "--fingerprint",
                            paramLabel = "TEXT",
                            description = "Approve only if the change is still the one that you reviewed.")
                    @Nullable
                    String fingerprint,
            @Option(
                            names = {"--take-file", "--takeFile"},
                            paramLabel = "EDIT",
                            description =
                                    "Take the file's split over the edit that this job made. Repeatable. Other edits are kept.")
                    @Nullable
                    List<Long> takeFile,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        return follower.follow(
                session,
                session.call(ApiRequest.post("jobs", id, "approve")
                        .with("fingerprint", fingerprint)
                        .with("takeFile", takeFile)));
    }

    @Command(name = "stop", description = "Stop a job. It keeps its month until it is restarted or abandoned.")
    static void stop(@Parameters(paramLabel = "ID", description = ID) long id, @Mixin Session session) {
        session.show(ApiRequest.post("jobs", id, "stop"), new OutcomePrinter(session)::outcome);
    }

    @Command(name = "restart", description = "Go on with a failed or stopped job, and follow it.")
    static ExitCode restart(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        return follower.follow(session, session.call(ApiRequest.post("jobs", id, "restart")));
    }

    @Command(name = "replay", description = "Send a failed job's dead letters again, and follow it.")
    static ExitCode replay(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(names = "--chunk", paramLabel = "N", description = "Only this chunk's.") @Nullable Integer chunk,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        return follower.follow(
                session, session.call(ApiRequest.post("jobs", id, "replay").with("chunk", chunk)));
    }

    @Command(name = "abandon", aliases = "decline", description = "Give up a job, and clear away what it wrote.")
    static ExitCode abandon(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Mixin JobFollower follower,
            @Mixin Session session) {
        ExitCode exit = follower.follow(session, session.call(ApiRequest.post("jobs", id, "abandon")));
        return exit == ExitCode.HALTED ? ExitCode.OK : exit;
    }

    @Command(
            name = "resubmit",
            description = "Submit a job's files again, with its options but --force and --rerun, and any given here.",
            footer = "%nExample: sharerate resubmit 7 --date-order dmy --save-layout")
    static ExitCode resubmit(
            @Parameters(paramLabel = "ID", description = ID) long id,
            @Option(names = "--month", paramLabel = "MONTH", description = "Default: the job's own.") @Nullable
                    String month,
            @Mixin ReadingOptions reading,
            @Mixin JobOptions job,
            @Mixin Session session) {
        return job.run(
                session,
                ApiRequest.post("jobs", id, "resubmit").with("month", month).with(reading));
    }
}
