package io.sharerate.cli;

import io.sharerate.model.ReadOption;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say how an upload's files are read and what they replace. The coordinator checks the values. */
final class ReadingOptions implements ApiRequest.Options {
    @Option(
            names = "--scope",
            paramLabel = "partners|tracks|month",
            description = "What the files replace. Default: partners, or the partner's setting.")
    private @Nullable String scope;

    @Option(names = "--rerun", description = "Apply the files even if they were applied before.")
    private @Nullable Boolean rerun;

    @Option(
            names = {"--skip-invalid", "--skipInvalid"},
            description = "Leave the splits that have errors as they are, and apply the rest.")
    private @Nullable Boolean skipInvalid;

    @Option(
            names = {"--save-layout", "--saveLayout"},
            description = "Keep these settings for the partner's next file.")
    private @Nullable Boolean saveLayout;

    @Option(
            names = "--check",
            description = "Only show the problems and what would change. Exits as sending the files would.")
    private @Nullable Boolean check;

    private final Map<ReadOption, OptionSpec> readOptions = new EnumMap<>(ReadOption.class);

    /** The option for an API parameter: {@code --share-unit} for {@code shareUnit}. */
    static String optionName(String parameter) {
        return "--" + parameter.replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    @Spec
    void addReadOptions(CommandSpec spec) {
        for (ReadOption option : ReadOption.values()) {
            String[] names = Stream.of(optionName(option.parameter()), "--" + option.parameter())
                    .distinct()
                    .toArray(String[]::new);
            OptionSpec added = OptionSpec.builder(names)
                    .paramLabel(option.syntax())
                    .description(option.description())
                    .type(option.isRepeatable() ? List.class : String.class)
                    .auxiliaryTypes(String.class)
                    .build();
            spec.addOption(added);
            readOptions.put(option, added);
        }
    }

    boolean isReadOption(OptionSpec option) {
        return readOptions.containsValue(option);
    }

    void scopeUnlessGiven(String fallback) {
        scope = Objects.requireNonNullElse(scope, fallback);
    }

    @Override
    public void addTo(ApiRequest request) {
        request.with("scope", scope)
                .with("rerun", rerun)
                .with("check", check)
                .with("skipInvalid", skipInvalid)
                .with("saveLayout", saveLayout);
        readOptions.forEach((option, given) -> request.with(option.parameter(), given.getValue()));
    }
}
