package io.sharerate.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that narrows a command to one partner. */
final class PartnerOption implements ApiRequest.Options {
    @Option(names = "--partner", paramLabel = "CODE", description = "Only this partner's.")
    private @Nullable String partner;

    @Override
    public void addTo(ApiRequest request) {
        request.with("partner", partner);
    }
}
