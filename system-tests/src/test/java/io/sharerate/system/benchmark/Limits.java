package io.sharerate.system.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Ratios beside their limits, gathered from all parts for one table at the end. A missed limit fails nothing. */
final class Limits {
    private final List<List<Object>> rows = new ArrayList<>();

    /** @param unit what the ratio counts, such as {@code rewrites} */
    void atMost(String name, double ratio, double limit, String unit) {
        rows.add(List.of(name, ratio, unit, "at most " + limit, ratio <= limit ? "met" : "MISSED"));
    }

    void atLeast(String name, double ratio, double limit, String unit) {
        rows.add(List.of(name, ratio, unit, "at least " + limit, ratio >= limit ? "met" : "MISSED"));
    }

    void withoutLimit(String name, double ratio, String unit) {
        rows.add(List.of(name, ratio, unit, "", ""));
    }

    void print() {
        Figures.row("measured", "ratio", "in", "limit", "");
        rows.forEach(row -> Figures.row(row.toArray()));
    }
}
