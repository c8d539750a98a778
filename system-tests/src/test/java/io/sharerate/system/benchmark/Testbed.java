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
        return workbook("first.xlsx", RATES);
    }

    GeneratedWorkbook corrected() {
        return workbook("corrected.xlsx", RATES.changed(0.01, 1));
    }

    GeneratedWorkbook rewritten() {
        return workbook("rewritten.xlsx", RATES.changed(1, 2));
    }

    /** Warms the services' JVMs, unless an earlier part has. */
    void warmUp() throws Exception {
        if (!warm) {
            Figures ignored = new Figures();
            ignored.warmUp(2, () -> everyJob(ignored, "sharerate"));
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

    void everyJob(Figures figures, String name) {
        product.empty();
        figures.add(name + ", first load", product.replace(MONTH, first()));
        figures.add(name + ", next month", product.replace(MONTH.plusMonths(1), corrected()));
        figures.add(name + ", correction", product.replace(MONTH, corrected()));
        figures.add(name + ", restore", product.restore(MONTH, 1));
        assertThat(stack.db().digest(MONTH)).isEqualTo(first().digest());
        figures.add(name + ", rewrite", product.replace(MONTH, rewritten()));
    }

    @Override
    public void close() {
        stack.close();
    }
}
