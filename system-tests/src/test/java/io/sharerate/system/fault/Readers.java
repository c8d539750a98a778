package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Calls the heavy reports of some months until it is closed. A call may be put off or cut off, but must not fail. */
final class Readers implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final List<YearMonth> months;
    private final ScheduledExecutorService threads;
    private final Map<String, Integer> outcomes = new ConcurrentSkipListMap<>();
    private final Queue<String> wrong = new ConcurrentLinkedQueue<>();

    /** One reader for each of the coordinators. */
    Readers(List<Api> coordinators, List<YearMonth> months, long seed) {
        this.months = months;
        this.threads = Executors.newScheduledThreadPool(coordinators.size());
        Random random = new Random(seed);
        for (Api api : coordinators) {
            var unused =
                    threads.scheduleWithFixedDelay(() -> read(api, random), 0, PAUSE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void read(Api api, Random random) {
        YearMonth month = months.get(random.nextInt(months.size()));
        String from = "from=" + months.get(random.nextInt(months.size()));
        String path = "/api/months/" + month;
        try {
            Response answer =
                    switch (random.nextInt(7)) {
                        case 0 -> api.get("/api/compare", from, "to=" + month, "by=holder");
                        case 1 -> api.get("/api/compare.xlsx", from, "to=" + month);
                        case 2 -> api.get(path + "/rates.csv");
                        case 3 -> api.get(path + "/rates.xlsx");
                        case 4 -> api.get(path + "/over-claims");
                        case 5 -> api.get(path + "/shortfalls");
                        default -> api.get(path + "/close-check");
                    };
            outcomes.merge("reports answered " + answer.status(), 1, Integer::sum);
            boolean putOff = answer.status() == 503 && answer.header("Retry-After") != null;
            if (answer.status() != 200 && !putOff && !answer.problem().equals("purged")) {
                wrong.add(answer.toString());
            }
        } catch (UncheckedIOException coordinatorIsDown) {
            outcomes.merge("reports cut off", 1, Integer::sum);
        } catch (RuntimeException e) {
            wrong.add(e.toString());
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        System.out.println("Readers: " + outcomes);
        assertThat(wrong).isEmpty();
        assertThat(outcomes).containsKey("reports answered 200");
    }
}
