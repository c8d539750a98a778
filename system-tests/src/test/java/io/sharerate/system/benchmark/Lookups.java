package io.sharerate.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Database;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A reader that looks up one track after another, a hundred times a second at most, while something else runs. */
final class Lookups {
    private Lookups() {}

    /** Returns the 99th percentile in milliseconds. The query takes the track's ID. */
    static double during(Database db, String query, List<String> tracks, Figures.Round work) throws Exception {
        List<Long> nanos = new ArrayList<>();
        ScheduledExecutorService reader = Executors.newSingleThreadScheduledExecutor();
        try (Connection connection = db.connect();
                PreparedStatement lookup = connection.prepareStatement(query)) {
            Future<?> looking = reader.scheduleWithFixedDelay(
                    () -> nanos.add(time(lookup, tracks.get(nanos.size() % tracks.size()))),
                    0,
                    10,
                    TimeUnit.MILLISECONDS);
            work.run();
            assertThat(looking).as("The reader").isNotDone();
            reader.shutdown();
            assertThat(reader.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            reader.shutdown();
        }
        Collections.sort(nanos);
        return nanos.get(nanos.size() * 99 / 100) / 1e6;
    }

    private static long time(PreparedStatement lookup, String track) {
        try {
            long start = System.nanoTime();
            lookup.setString(1, track);
            lookup.executeQuery().close();
            return System.nanoTime() - start;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
