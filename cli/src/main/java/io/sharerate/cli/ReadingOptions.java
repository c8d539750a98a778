package io.sharerate.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how an upload's files are read and what they replace. The coordinator checks the values. */
final class ReadingOptions implements ApiRequest.Options {
    @Option(
            names = "--scope",
            paramLabel = "partners|tracks|month",
            description = "What the files replace. Default: partners, or the partner's setting.")
    private @Nullable String scope;

    @Option(names = "--partner", paramLabel = "CODE", description = "Whose file it is. No other partner is changed.")
    private @Nullable String partner;

    @Option(names = "--rerun", description = "Apply the files even if they were applied before.")
    private @Nullable Boolean rerun;

    @Option(
            names = {"--skip-invalid", "--skipInvalid"},
            description = "Leave the splits that have errors as they are, and apply the rest.")
    private @Nullable Boolean skipInvalid;

    @Option(
            names = {"--share-unit", "--shareUnit"},
            paramLabel = "UNIT",
            description = "What half is: percent (50), fraction (0.5) or of200 (100).")
    private @Nullable String shareUnit;

    @Option(
            names = {"--date-order", "--dateOrder"},
            paramLabel = "ORDER",
            description = "How to read a date such as 03/04/2026: dmy, mdy or ymd.")
    private @Nullable String dateOrder;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The encoding of a .csv that is not UTF-8, such as cp949.")
    private @Nullable String encoding;

    @Option(names = "--sheet", paramLabel = "NAME", description = "Read only this sheet.")
    private @Nullable String sheet;

    @Option(names = "--column", paramLabel = "HEADER=FIELD", description = "What a column holds. May be repeated.")
    private @Nullable List<String> columns;

    @Option(
            names = "--right",
            paramLabel = "[SPELLING=]RIGHT",
            description = "Which right a spelling means or, alone, the right of rows that name none. May be repeated.")
    private @Nullable List<String> rights;

    @Option(names = "--only", paramLabel = "HEADER=VALUE", description = "Read only such rows. May be repeated.")
    private @Nullable List<String> only;

    @Option(
            names = "--skip",
            paramLabel = "HEADER=VALUE",
            description = "Leave out such rows; HEADER= means a blank. May be repeated.")
    private @Nullable List<String> skip;

    @Option(
            names = {"--save-layout", "--saveLayout"},
            description = "Keep these settings for the partner's next file.")
    private @Nullable Boolean saveLayout;

    void scopeUnlessGiven(String fallback) {
        scope = Objects.requireNonNullElse(scope, fallback);
    }

    @Override
    public void addTo(ApiRequest request) {
        request.with("scope", scope)
                .with("partner", partner)
                .with("rerun", rerun)
                .with("skipInvalid", skipInvalid)
                .with("shareUnit", shareUnit)
                .with("dateOrder", dateOrder)
                .with("encoding", encoding)
                .with("sheet", sheet)
                .with("column", columns)
                .with("right", rights)
                .with("only", only)
                .with("skip", skip)
                .with("saveLayout", saveLayout);
    }
}
