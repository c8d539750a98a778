package io.sharerate.cli;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Follows a job until it needs somebody or is over, and reports it. */
final class JobFollower {
    @Option(
            names = "--no-wait",
            description = "Return as soon as the job is accepted. The exit code is then 12 if it is not over.")
    private boolean noWait;

    ExitCode follow(Session session, JsonNode accepted) {
        JsonNode answer = noWait ? accepted : await(session, accepted);
        session.print(answer, new OutcomePrinter(session)::outcome);
        return ExitCode.of(ApiClient.job(answer));
    }

    /** Follows a list of jobs in turn. The first that does not complete gives the exit code. */
    ExitCode followAll(Session session, JsonNode page, String ifNone) {
        if (page.path("items").isEmpty()) {
            Terminal.note(ifNone);
        }
        ExitCode result = ExitCode.OK;
        for (JsonNode job : page.path("items")) {
            ExitCode exit = follow(session, job);
            result = result == ExitCode.OK ? exit : result;
        }
        return result;
    }

    private static JsonNode await(Session session, JsonNode accepted) {
        long id = ApiClient.job(accepted).id();
        ProgressBar progress = new ProgressBar();
        Thread onInterrupt = new Thread(() -> {
            progress.clear();
            Terminal.note("Job " + id + " goes on. Follow it with: " + session.stack.command("follow " + id));
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            JsonNode job = accepted;
            while (ApiClient.job(job).status().isMoving()) {
                progress.show(ApiClient.job(job));
                job = poll(session, id, progress);
            }
            return job;
        } finally {
            progress.clear();
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    /** A job outlives its coordinator, so a restart of that is waited out. */
    private static JsonNode poll(Session session, long id, ProgressBar progress) {
        Instant deadline = Instant.now().plus(ApiClient.PATIENCE);
        while (true) {
            try {
                return session.client().callOnce(ApiRequest.get("jobs", id).with("wait", 1));
            } catch (CommandException failure) {
                if (failure.exit != ExitCode.UNREACHABLE) {
                    throw failure;
                }
                if (Instant.now().isAfter(deadline)) {
                    throw new CommandException(
                            failure.exit,
                            failure.getMessage() + "\nJob " + id + " is not lost. Follow it with: "
                                    + session.stack.command("follow " + id));
                }
                progress.show("Job " + id + ": waiting for the coordinator to answer");
                LockSupport.parkNanos(Duration.ofSeconds(1).toNanos());
            }
        }
    }
}
