package io.sharerate.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.Tuning;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints the figures of docs/performance.md; {@code ./sharerate benchmark NAME} runs one method. It asserts results and
 * never times. Its name keeps it out of the tests.
 */
@TestMethodOrder(MethodOrderer.MethodName.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class Benchmark {
    private static final YearMonth MONTH = YearMonth.of(2026, 3);
    private static final int ROWS = Integer.getInteger("benchmark.rows", 1_000_000);
    private static final Rates RATES = Rates.of(MONTH, ROWS).prefix("").smallPartners(120);
    private static final List<String> JOBS = List.of("correction", "next month", "rewrite", "first load");

    private Path folder;
    private Stack stack;
    private Product product;
    private GeneratedWorkbook first;
    private GeneratedWorkbook corrected;
    private GeneratedWorkbook rewritten;
    private Figures figures;

    @BeforeAll
    void start(@TempDir Path temporary) {
        folder = temporary;
        first = GeneratedWorkbook.of(RATES, folder.resolve("first.xlsx"));
        corrected = GeneratedWorkbook.of(RATES.changed(0.01, 1), folder.resolve("corrected.xlsx"));
        rewritten = GeneratedWorkbook.of(RATES.changed(1, 2), folder.resolve("rewritten.xlsx"));
        stack = Stack.separate("benchmark", Tuning.standard()).up();
        product = new Product(stack);
    }

    @BeforeEach
    void startAfresh() {
        figures = new Figures();
        product.empty();
    }

    @AfterEach
    void print() {
        figures.print();
    }

    @AfterAll
    void stop() {
        stack.close();
    }

    @Test
    void baselines() throws Exception {
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            figures.warmUp(1, () -> {
                for (Baseline baseline : List.of(tuned, usual)) {
                    baseline.empty();
                    time(baseline, "load", first);
                }
            });
            figures.warmUp(3, () -> productRound("sharerate"));
            figures.measure(() -> {
                productRound("sharerate");
                baselineRound(tuned);
                baselineRound(usual);
            });
        }
        stack.admin().sql("SET GLOBAL local_infile = 0").update();
        figures.warmUp(1, () -> productRound("sharerate without local_infile"));
        figures.measure(() -> productRound("sharerate without local_infile"));
        stack.admin().sql("SET GLOBAL local_infile = 1").update();

        for (String contender : List.of("sharerate", "sharerate without local_infile")) {
            Figures.row(ROWS + " rows", contender, "tuned", "usual", "times faster than tuned", "than usual");
            for (String job : JOBS) {
                String same = job.equals("correction") || job.equals("rewrite") ? job : "load";
                double own = figures.median(contender + ", " + job);
                double tuned = figures.median("tuned, " + same);
                double usual = figures.median("usual, " + same);
                Figures.row(job, own, tuned, usual, tuned / own, usual / own);
            }
        }
    }

    @Test
    void readers() throws Exception {
        List<String> tracks =
                RATES.rows().map(Rates.Row::trackId).distinct().limit(100_000).toList();
        figures.warmUp(1, () -> productRound("sharerate"));
        stack.db()
                .sql("CREATE TABLE play (track_id VARCHAR(64) NOT NULL, plays INT NOT NULL) CHARSET utf8mb4")
                .update();
        stack.db()
                .sql("INSERT INTO play VALUES "
                        + tracks.stream().map(track -> "('" + track + "', 7)").collect(Collectors.joining(",")))
                .update();
        figures.measure(() -> {
            product.empty();
            product.replace(MONTH, first);
            joinPlays("after a first load", tracks.size());
            String lookup = "SELECT * FROM share_rate WHERE month = '" + MONTH + "' AND track_id = ?";
            figures.add(
                    "sharerate, p99 of a lookup (ms)",
                    Lookups.during(stack.db(), lookup, tracks, () -> product.upload(MONTH, rewritten.file())));
            figures.add("sharerate, longest transaction (ms)", product.longestTransactionMillis());
            joinPlays("after a rewrite", tracks.size());
        });
        try (Baseline tuned = new Tuned(stack);
                Baseline usual = new Usual(stack)) {
            for (Baseline baseline : List.of(tuned, usual)) {
                baseline.empty();
                // Without this index each lookup would read the whole table.
                stack.db().sql("ALTER TABLE flat_rate ADD KEY (track_id)").update();
                time(baseline, "load", first);
                figures.measure(() -> {
                    figures.add(
                            baseline.name() + ", p99 of a lookup (ms)",
                            Lookups.during(
                                    stack.db(),
                                    "SELECT * FROM flat_rate WHERE track_id = ?",
                                    tracks,
                                    () -> baseline.replace(MONTH, rewritten.file())));
                    figures.add(baseline.name() + ", longest transaction (ms)", baseline.longestTransactionMillis());
                });
            }
        }
    }

    @Test
    void history() throws Exception {
        figures.warmUp(3, () -> productRound("sharerate"));
        product.empty();
        product.replace(MONTH, first);
        AtomicInteger edition = new AtomicInteger(2);
        figures.warmUp(10, () -> smallCorrection("", edition.incrementAndGet()));
        product.replace(MONTH, first);
        Function<String, Figures.Round> corrections = stored -> () -> {
            figures.add("correction, " + stored, product.replace(MONTH, corrected));
            smallCorrection("100-row correction, " + stored, edition.incrementAndGet());
            product.replace(MONTH, first);
        };
        figures.measure(corrections.apply("1 month"));

        for (int n = 1; n < 24; n++) {
            stack.api()
                    .awaitCompleted(stack.api()
                            .post(
                                    "/api/months/" + MONTH.plusMonths(n) + "/carry-forward",
                                    "from=" + MONTH,
                                    "force=true")
                            .jobId());
        }
        // Restoring these two in turn adds revisions of 1% each.
        product.replace(MONTH, corrected);
        int latest =
                stack.api().get("/api/months/" + MONTH).json().path("revision").asInt();
        for (int n = 1; n <= 49; n++) {
            product.restore(MONTH, latest - n % 2);
        }
        figures.measure(corrections.apply("24 months and 50 more revisions"));
    }

    @Test
    void scale() throws Exception {
        GeneratedWorkbook large = GeneratedWorkbook.of(
                Rates.of(MONTH, 10 * ROWS).prefix("").smallPartners(120), folder.resolve("large.xlsx"));
        figures.warmUp(2, () -> productRound("sharerate"));
        figures.measure(() -> {
            for (GeneratedWorkbook sample : List.of(first, large)) {
                product.empty();
                figures.add("first load of " + sample.digest().rows() + " rows", product.replace(MONTH, sample));
            }
        });
    }

    @Test
    void latency() throws Exception {
        Rates rates = Rates.of(MONTH, ROWS / 10).prefix("").smallPartners(120);
        List<GeneratedWorkbook> samples = List.of(
                GeneratedWorkbook.of(rates, folder.resolve("a.xlsx")),
                GeneratedWorkbook.of(rates.changed(1, 1), folder.resolve("b.xlsx")));
        URI database = URI.create(stack.state().databaseUrl().substring("jdbc:".length()));
        try (SlowLink link = new SlowLink(database.getPort(), Duration.ofMillis(10))) {
            Map<String, String> acrossTheLink = Map.of(
                    "SPRING_DATASOURCE_URL",
                    stack.state().databaseUrl().replace(":" + database.getPort(), ":" + link.port()));
            stack.stop("delete-worker-1", "register-worker-1");
            for (int workers = 1; workers <= 3; workers++) {
                String[] added = {"delete-worker-" + workers, "register-worker-" + workers};
                Arrays.stream(added).forEach(worker -> stack.environment(worker, acrossTheLink));
                stack.start(added);
                String name = "rewrite of " + ROWS / 10 + " rows, " + workers + " of each worker";
                Figures.Round round = () -> {
                    product.replace(MONTH, samples.get(0));
                    figures.add(name, product.replace(MONTH, samples.get(1)));
                };
                figures.warmUp(1, round);
                figures.measure(round);
            }
            stack.heal();
        }
    }

    private void joinPlays(String when, int plays) {
        product.letServerSettle();
        long start = System.nanoTime();
        long joined = stack.db()
                .sql(
                        "SELECT ROUND(SUM(p.plays * r.share / 100)) FROM play p JOIN share_rate r ON r.track_id = p.track_id WHERE r.month = ?")
                .param(MONTH.toString())
                .query(Long.class)
                .single();
        figures.add("sharerate, joining " + plays + " plays " + when + " (s)", (System.nanoTime() - start) / 1e9);
        assertThat(joined).isEqualTo(7L * plays);
    }

    private void productRound(String name) {
        product.empty();
        figures.add(name + ", first load", product.replace(MONTH, first));
        figures.add(name + ", next month", product.replace(MONTH.plusMonths(1), corrected));
        figures.add(name + ", correction", product.replace(MONTH, corrected));
        figures.add(name + ", restore", product.restore(MONTH, 1));
        assertThat(stack.db().digest(MONTH)).isEqualTo(first.digest());
        figures.add(name + ", rewrite", product.replace(MONTH, rewritten));
    }

    private void baselineRound(Baseline baseline) throws Exception {
        baseline.empty();
        time(baseline, "load", first);
        time(baseline, "correction", corrected);
        time(baseline, "rewrite", rewritten);
    }

    private void time(Baseline baseline, String job, GeneratedWorkbook sample) throws Exception {
        product.letServerSettle();
        long start = System.nanoTime();
        baseline.replace(MONTH, sample.file());
        figures.add(baseline.name() + ", " + job, (System.nanoTime() - start) / 1e9);
        assertThat(baseline.digest()).isEqualTo(sample.digest());
    }

    private void smallCorrection(String name, int edition) {
        Set<String> tracks = RATES.rows()
                .filter(row -> row.partner().equals(RATES.partner(5)))
                .limit(100)
                .map(Rates.Row::trackId)
                .collect(Collectors.toSet());
        Rates some = RATES.changed(1, edition).only(row -> tracks.contains(row.trackId()));
        figures.add(name, product.upload(MONTH, some.write(folder.resolve("small.xlsx")), "scope=tracks"));
        assertThat(stack.db().digest(MONTH).rows()).isEqualTo(ROWS);
    }
}
