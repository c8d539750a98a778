package io.sharerate.system.fault;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;

/** The base of the tests that break something. It tidies up whatever a failed test leaves, so that the next can run. */
abstract class FaultTest extends SystemTest {
    static final String COORDINATOR = "coordinator";
    static final String COORDINATOR_2 = "coordinator-2";
    static final List<String> TWINS = List.of(COORDINATOR_2, "delete-worker-2", "register-worker-2");
    /** The consumers in one worker. */
    static final int THREADS = 2;

    private static final int ROWS = 600;

    final HeldLocks holds = new HeldLocks(stack.admin());
    final Redis redis = new Redis(stack);

    private final List<Trial> trials = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private KafkaClient broker;

    /** A month of its own that has rates, and a file, not yet submitted, that changes half of them. */
    Trial correction() {
        YearMonth fresh = Stack.freshMonth();
        return trial(fresh, published(fresh).changed(0.5, 1));
    }

    /** Gives an empty month its first rates. */
    Rates published(YearMonth empty) {
        Rates rates = rates(empty);
        api.publish(empty, rates.write(folder.resolve(empty + ".csv")));
        return rates;
    }

    /** Tracks share lines, within chunks and across them. */
    static Rates rates(YearMonth of) {
        return Rates.of(of, ROWS).repeat(2);
    }

    Trial trial(YearMonth in, Rates wanted) {
        Trial trial = new Trial(api, db, holds, in, wanted, folder.resolve("trial" + trials.size() + ".csv"));
        trials.add(trial);
        return trial;
    }

    KafkaClient broker() {
        if (broker == null) {
            broker = new KafkaClient(stack);
        }
        return broker;
    }

    <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, threads);
    }

    /** Starts so many calls at the same instant, and returns their results in order. */
    <T> List<T> atOnce(int count, IntFunction<T> call) {
        var start = new Phaser(count);
        List<CompletableFuture<T>> calls = IntStream.range(0, count)
                .mapToObj(n -> inBackground(() -> {
                    start.arriveAndAwaitAdvance();
                    return call.apply(n);
                }))
                .toList();
        return calls.stream().map(CompletableFuture::join).toList();
    }

    Recovery watch(Trial... jobs) {
        return new Recovery(db, Stream.of(jobs).map(Trial::id).toList());
    }

    @AfterEach
    final void tidyUp() {
        holds.close();
        trials.forEach(Trial::close);
        threads.shutdown();
        if (broker != null) {
            broker.close();
        }
    }
}
