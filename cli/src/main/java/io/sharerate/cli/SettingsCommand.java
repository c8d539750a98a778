package io.sharerate.cli;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "settings",
        description = "Show the settings, or change those that are given.",
        footer = "%nExample: sharerate settings --chunks-in-flight 4")
final class SettingsCommand implements Runnable {
    @Option(
            names = "--chunks-in-flight",
            paramLabel = "N",
            description = "The most chunks that workers are given at once.")
    private @Nullable Integer chunksInFlight;

    @Option(
            names = "--separate-approver",
            arity = "1",
            paramLabel = "true|false",
            description = "Whether a job must be approved by someone other than its submitter.")
    private @Nullable Boolean separateApprover;

    @Option(
            names = "--revision-days",
            paramLabel = "N",
            description = "How long old revisions are kept; -1 is for ever.")
    private @Nullable Integer revisionDays;

    @Option(
            names = "--upload-days",
            paramLabel = "N",
            description = "How long uploaded files are kept; -1 is for ever.")
    private @Nullable Integer uploadDays;

    @Option(
            names = "--payload-hours",
            paramLabel = "N",
            description = "How long a finished job's chunks keep their rows.")
    private @Nullable Integer payloadHours;

    @Mixin
    private final Session session = new Session();

    @Override
    public void run() {
        session.show(request(), TextTable::printMembers);
    }

    /** An operator may change the limit on chunks, by a call of its own. The rest is an admin's. */
    private ApiRequest request() {
        if (Stream.of(separateApprover, revisionDays, uploadDays, payloadHours).anyMatch(Objects::nonNull)) {
            return ApiRequest.api("PATCH", "settings")
                    .with("chunksInFlight", chunksInFlight)
                    .with("separateApprover", separateApprover)
                    .with("revisionDays", revisionDays)
                    .with("uploadDays", uploadDays)
                    .with("payloadHours", payloadHours);
        }
        return chunksInFlight == null
                ? ApiRequest.get("settings")
                : ApiRequest.api("PUT", "settings", "chunks-in-flight").with("limit", chunksInFlight);
    }
}
