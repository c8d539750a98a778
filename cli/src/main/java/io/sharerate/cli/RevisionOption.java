package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that reads a month as it was. */
final class RevisionOption implements ApiRequest.Options {
    @Option(names = "--revision", paramLabel = "N", description = "Read this revision, not the latest.")
    private @Nullable Integer revision;

    @Override
    public void addTo(ApiRequest request) {
        request.with("revision", revision);
    }
}
