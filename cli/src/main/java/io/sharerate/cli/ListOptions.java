package io.sharerate.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options of a list that is either printed a page at a time, or saved whole as a workbook. */
final class ListOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Save all of it as a workbook.")
    private @Nullable Path workbook;

    @Mixin
    private final PagingOptions paging = new PagingOptions();

    /** The request is made from the extension of its path: {@code .xlsx} for the workbook, and else none. */
    void show(Session session, Function<String, ApiRequest> request, Consumer<JsonNode> printer) throws IOException {
        if (workbook != null) {
            FileSaver.save(session, request.apply(".xlsx"), workbook);
        } else {
            session.show(request.apply("").with(paging), printer);
        }
    }
}
