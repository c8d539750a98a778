package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.WorkbookWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same rates in the other shapes that partners send, each as a rewrite. */
final class LayoutsPart extends BenchmarkPart {
    private static final int MOST_HOLDERS = 5;

    LayoutsPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        double rewrite = testbed.rewriteSeconds();
        List<String> numbered =
                new ArrayList<>(List.of("partner", "track_id", "title", "right_type", "start_date", "end_date"));
        IntStream.rangeClosed(1, MOST_HOLDERS).forEach(n -> numbered.addAll(List.of("Holder ID " + n, "Share " + n)));

        time(
                "a rewrite that is filled down",
                write("filled-down.xlsx", Rates.HEADER, LayoutsPart::filledDown),
                rewrite);
        time("a rewrite with numbered columns", write("numbered.xlsx", numbered, LayoutsPart::inOneRow), rewrite);
    }

    private void time(String name, GeneratedWorkbook shaped, double rewrite) throws Exception {
        figures.once(() -> {
            product.empty();
            product.upload(MONTH, testbed.rewritten().file());
            figures.add(name, product.replace(MONTH, shaped));
        });
        testbed.limits().withoutLimit(name, figures.median(name) / rewrite, "rewrites");
    }

    private GeneratedWorkbook write(String name, List<String> header, Function<List<Rates.Row>, Stream<List<?>>> shape)
            throws IOException {
        try (WorkbookWriter workbook = new WorkbookWriter(testbed.file(name), header)) {
            List<Rates.Row> split = new ArrayList<>();
            RATES.rows().forEach(row -> {
                if (!split.isEmpty() && !split.get(0).trackId().equals(row.trackId())) {
                    shape.apply(split).forEach(workbook::add);
                    split.clear();
                }
                split.add(row);
            });
            shape.apply(split).forEach(workbook::add);
        }
        return new GeneratedWorkbook(testbed.file(name), testbed.first().digest());
    }

    /** A track's details stand on its first row only. */
    private static Stream<List<?>> filledDown(List<Rates.Row> split) {
        Rates.Row top = split.get(0);
        return Stream.concat(
                Stream.of(Arrays.asList(
                        top.partner(),
                        top.trackId(),
                        top.title(),
                        top.rightType(),
                        top.holder(),
                        top.share(),
                        top.start(),
                        top.end())),
                split.stream().skip(1).map(row -> Arrays.asList(null, null, null, null, row.holder(), row.share())));
    }

    private static Stream<List<?>> inOneRow(List<Rates.Row> split) {
        Rates.Row top = split.get(0);
        List<Object> cells = new ArrayList<>(
                Arrays.asList(top.partner(), top.trackId(), top.title(), top.rightType(), top.start(), top.end()));
        split.forEach(row -> cells.addAll(List.of(row.holder(), row.share())));
        return Stream.of(cells);
    }
}
