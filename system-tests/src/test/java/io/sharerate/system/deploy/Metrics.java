package io.sharerate.system.deploy;

import io.sharerate.system.harness.Api;

/** What Prometheus would read from a coordinator now. */
record Metrics(Api api) {
    String scrape() {
        return api.get("/actuator/prometheus").expect(200).text();
    }

    /** NaN where there is no such series. */
    double value(String series) {
        return scrape().lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElse(Double.NaN);
    }
}
