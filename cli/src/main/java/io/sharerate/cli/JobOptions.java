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
    private final JobFollower follower = new JobFollower();

    /** Submits the job and follows it. */
    ExitCode run(Session session, ApiRequest request) {
        return follower.follow(session, session.call(withOptions(request)));
    }

    /** The same for a call that answers with a list of jobs. */
    ExitCode runAll(Session session, ApiRequest request, String ifNone) {
        return follower.followAll(session, session.call(withOptions(request)), ifNone);
    }

    private ApiRequest withOptions(ApiRequest request) {
        return request.with("review", review)
                .with("force", force)
                .with("note", note)
                .with("chunkRows", chunkRows)
                .with("restartable", restartable);
    }
}
