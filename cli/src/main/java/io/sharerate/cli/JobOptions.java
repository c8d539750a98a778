package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of every command that submits a job. */
final class JobOptions {
    @Option(names = "--review", description = "Wait for approval, whatever the change.")
    private @Nullable Boolean review;

    @Option(names = "--force", description = "Approve in advance what the guard would hold.")
    private @Nullable Boolean force;

    @Option(names = "--note", paramLabel = "TEXT", description = "Why, for the month's history.")
    private @Nullable String note;

    @Option(
            names = {"--chunk-rows", "--chunkRows"},
            paramLabel = "N",
            description = "Rows to a chunk. Default: by the partner's volume.")
    private @Nullable Integer chunkRows;

    @Option(
            names = "--restartable",
            arity = "0..1",
            paramLabel = "true|false",
            description = "Whether the job may be restarted. Default: true.")
    private @Nullable Boolean restartable;

    @Mixin
    private final Follower follower = new Follower();

    /** Submits the job and follows it. */
    Exit run(Session session, Request request) {
        return follower.follow(session, session.call(withOptions(request)));
    }

    /** The same for a call that answers with a list of jobs. */
    Exit runAll(Session session, Request request, String ifNone) {
        return follower.followAll(session, session.call(withOptions(request)), ifNone);
    }

    private Request withOptions(Request request) {
        return request.with("review", review)
                .with("force", force)
                .with("note", note)
                .with("chunkRows", chunkRows)
                .with("restartable", restartable);
    }
}
