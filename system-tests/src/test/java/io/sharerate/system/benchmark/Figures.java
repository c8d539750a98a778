package io.sharerate.system.benchmark;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Measurements by name. The first rounds only warm up. */
final class Figures {
    static final int RUNS = Integer.getInteger("benchmark.runs", 3);

    interface Round {
        void run() throws Exception;
    }

    private final Map<String, List<Double>> values = new LinkedHashMap<>();
    private boolean counting;

    void warmUp(int rounds, Round round) throws Exception {
        for (int i = 0; i < rounds; i++) {
            round.run();
        }
    }

    void measure(Round round) throws Exception {
        count(RUNS, round);
    }

    /** For what is too slow to repeat. */
    void once(Round round) throws Exception {
        count(1, round);
    }

    private void count(int rounds, Round round) throws Exception {
        counting = true;
        warmUp(rounds, round);
        counting = false;
    }

    /** Adds the seconds that the work takes, and gives its result. */
    <T> T time(String name, Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        add(name, (System.nanoTime() - start) / 1e9);
        return result;
    }

    void add(String name, double value) {
        if (counting) {
            values.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
        }
    }

    double median(String name) {
        List<Double> sorted = values.get(name).stream().sorted().toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    Map<String, Double> medians() {
        Map<String, Double> medians = new LinkedHashMap<>();
        values.keySet().forEach(name -> medians.put(name, median(name)));
        return medians;
    }

    void print() {
        row("measured", "median", "runs");
        values.forEach((name, runs) ->
                row(name, median(name), runs.stream().map(Figures::cell).collect(Collectors.joining(" "))));
    }

    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(Figures::cell).collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String cell(Object value) {
        return value instanceof Double number ? String.format(Locale.ROOT, "%.2f", number) : value.toString();
    }
}
