package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a part of a list. */
final class PagingOptions implements ApiRequest.Options {
    @Option(names = "--limit", paramLabel = "N", description = "How many to list. Default: 100.")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "How many to pass over first.")
    private @Nullable Integer offset;

    @Override
    public void addTo(ApiRequest request) {
        request.with("limit", limit).with("offset", offset);
    }
}
