package io.sharerate.coordinator.report;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.saga.WorkerRegistry;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Puts a job's chunks on timelines. The database sums them up, so a job of any size gives a worker only so many bars. */
@Component
public class TimelineReport {
    /** Each has a timeline of its own, since days may lie between two. */
    private static final int EXECUTIONS = 3;

    /** Chunks of a worker that end within one of so many parts of the timeline share a bar. */
    private static final int SLOTS = 150;

    // In milliseconds. A chunk in hand counts from when it was sent, since its row does not say when the worker began.
    private static final String SPANS = """
            (SELECT execution, worker, step, status = 'DONE' AS done, split_count + line_count AS size,
                    TIMESTAMPDIFF(MICROSECOND, '2000-01-01', COALESCE(done_at, due_at)) DIV 1000 - COALESCE(millis, 0) AS began,
                    TIMESTAMPDIFF(MICROSECOND, '2000-01-01', COALESCE(done_at, NOW(3))) DIV 1000 AS ended
             FROM chunk WHERE job_id = :job AND worker IS NOT NULL
               AND (status = 'DONE' OR (status = 'SENT' AND attempts > rollbacks))) spans""";

    private record Extent(int execution, long began, long ended) {}

    private final JdbcClient jdbc;
    private final WorkerRegistry workers;
    private final Visibility visibility;

    TimelineReport(JdbcClient jdbc, WorkerRegistry workers, Visibility visibility) {
        this.jdbc = jdbc;
        this.workers = workers;
        this.visibility = visibility;
    }

    /** Of the last executions in which workers did anything, the latest first. Only staff see workers. */
    public List<Timeline> of(Job job) {
        if (!visibility.seesAll()) {
            return List.of();
        }
        return jdbc
                .sql("SELECT execution, MIN(began), MAX(ended) FROM " + SPANS
                        + " GROUP BY execution ORDER BY execution DESC LIMIT " + EXECUTIONS)
                .param("job", job.id())
                .query((row, n) -> new Extent(row.getInt(1), row.getLong(2), row.getLong(3)))
                .list()
                .stream()
                .map(extent -> timeline(job, extent))
                .toList();
    }

    private Timeline timeline(Job job, Extent extent) {
        long length = extent.ended() - extent.began();
        Map<String, List<Timeline.Bar>> lanes = new TreeMap<>();
        if (job.isWorking() && job.execution() == extent.execution()) {
            workers.running().forEach(worker -> lanes.put(worker.name(), new ArrayList<>()));
        }
        // A job may move on between the two statements, so the bars are cut to the extent.
        jdbc.sql("""
                SELECT worker, step, done, COUNT(*), SUM(size), LEAST(MIN(began), :ended), LEAST(MAX(ended), :ended),
                       (ended - :began) DIV :slot AS slot
                FROM %s WHERE execution = :execution GROUP BY worker, step, done, slot ORDER BY done, slot""".formatted(SPANS))
                .params(Map.of("job", job.id(), "execution", extent.execution(), "slot", length / SLOTS + 1))
                .params(Map.of("began", extent.began(), "ended", extent.ended()))
                .query(row -> {
                    long began = Math.max(row.getLong(6), extent.began());
                    lanes.computeIfAbsent(row.getString(1), worker -> new ArrayList<>())
                            .add(new Timeline.Bar(
                                    Step.valueOf(row.getString(2)),
                                    row.getBoolean(3),
                                    row.getLong(4),
                                    row.getLong(5),
                                    Duration.ofMillis(began - extent.began()),
                                    Duration.ofMillis(row.getLong(7) - began)));
                });
        return new Timeline(
                extent.execution(),
                Duration.ofMillis(length),
                lanes.entrySet().stream()
                        .map(lane -> new Timeline.Lane(lane.getKey(), lane.getValue()))
                        .toList());
    }
}
