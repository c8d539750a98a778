package io.sharerate.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.Tuning;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the parts of one run share, each made only once: the stack, the files and the time of a plain rewrite. */
final class Testbed implements AutoCloseable {
    static final YearMonth MONTH = YearMonth.of(2026, 3);
    static final int ROWS = Integer.getInteger("benchmark.rows", 1_000_000);
    static final Rates RATES = Rates.of(MONTH, ROWS).prefix("").smallPartners(120);

    private final Path folder;
    private final Stack stack = Stack.separate("benchmark", Tuning.standard()).up();
    private final Product product = new Product(stack);
    private final Limits limits = new Limits();
    private final Map<String, GeneratedWorkbook> workbooks = new HashMap<>();
    private boolean warm;
    private @Nullable Double rewriteSeconds;

    Testbed(Path folder) {
        this.folder = folder;
    }

    Stack stack() {
        return stack;
    }

    Product product() {
        return product;
    }

    Limits limits() {
        return limits;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Generates the file when its name is first asked for. */
    GeneratedWorkbook workbook(String name, Rates rates) {
        return workbooks.computeIfAbsent(name, unused -> GeneratedWorkbook.of(rates, file(name)));
    }

    GeneratedWorkbook first() {
        return first(Catalog.OWN_LINES);
    }

    GeneratedWorkbook corrected() {
        return corrected(Catalog.OWN_LINES);
    }

    GeneratedWorkbook rewritten() {
        return rewritten(Catalog.OWN_LINES);
    }

    GeneratedWorkbook first(Catalog catalog) {
        return workbook(catalog + "-first.xlsx", catalog.rates);
    }

    GeneratedWorkbook corrected(Catalog catalog) {
        return workbook(catalog + "-corrected.xlsx", catalog.rates.changed(0.01, 1));
    }

    GeneratedWorkbook rewritten(Catalog catalog) {
        return workbook(catalog + "-rewritten.xlsx", catalog.rates.changed(1, 2));
    }

    /** Warms the services' JVMs, unless an earlier part has. */
    void warmUp() throws Exception {
        if (!warm) {
            Figures ignored = new Figures();
            ignored.warmUp(2, () -> everyJob(ignored, "sharerate", Catalog.OWN_LINES));
            product.empty();
            warm = true;
        }
    }

    /** Spares later parts from timing a rewrite again. */
    void rewriteTook(double seconds) {
        rewriteSeconds = seconds;
    }

    /** The time of a plain rewrite, which most limits count in. Measuring it empties the installation. */
    double rewriteSeconds() throws Exception {
        if (rewriteSeconds == null) {
            warmUp();
            Figures figures = new Figures();
            figures.measure(() -> {
                product.empty();
                product.replace(MONTH, first());
                figures.add("sharerate, rewrite", product.replace(MONTH, rewritten()));
            });
            figures.print();
            product.empty();
            rewriteSeconds = figures.median("sharerate, rewrite");
        }
        return rewriteSeconds;
    }

    /** No file is sent twice, since the second time it would not have to be stored. */
    void everyJob(Figures figures, String contender, Catalog catalog) {
        GeneratedWorkbook next = workbook(catalog + "-next.xlsx", catalog.rates.changed(0.01, 3));
        product.empty();
        time(figures, name(contender, catalog, "first load"), MONTH, first(catalog));
        time(figures, name(contender, catalog, "next month"), MONTH.plusMonths(1), next);
        time(figures, name(contender, catalog, "correction"), MONTH, corrected(catalog));
        figures.add(name(contender, catalog, "restore"), product.restore(MONTH, 1));
        assertThat(stack.db().digest(MONTH)).isEqualTo(first(catalog).digest());
        time(figures, name(contender, catalog, "rewrite"), MONTH, rewritten(catalog));
    }

    private void time(Figures figures, String name, YearMonth month, GeneratedWorkbook sample) {
        figures.add(name, product.replace(month, sample));
    }

    static String name(String contender, Catalog catalog, String job) {
        return String.join(", ", contender, catalog.label, job);
    }

    @Override
    public void close() {
        stack.close();
    }
}
