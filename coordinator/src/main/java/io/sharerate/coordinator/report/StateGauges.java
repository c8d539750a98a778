package io.sharerate.coordinator.report;

import io.prometheus.metrics.model.registry.MultiCollector;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.TopicSetup;
import io.sharerate.coordinator.saga.WorkerRegistry;
import io.sharerate.model.WorkerKind;
import java.sql.ResultSetMetaData;
import java.util.Arrays;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The state of the whole installation, read from MySQL and Kafka when Prometheus asks. Every statement starts from the
 * index on a job's status, so history adds nothing to its cost.
 */
@Component
class StateGauges implements MultiCollector {
    private static final String UNFINISHED = " WHERE j." + JobRepository.UNFINISHED;
    private static final String JOB = " FROM job j FORCE INDEX (by_status)";

    // In each, the first column is the value and the others are its labels.
    private static final String JOBS = "SELECT COUNT(*), status, phase" + JOB + UNFINISHED + " GROUP BY status, phase";
    private static final String OLDEST_JOB =
            "SELECT TIMESTAMPDIFF(SECOND, MIN(COALESCE(e.ended_at, e.started_at, j.queued_at)), NOW(3)), j.status"
                    + JOB + " LEFT JOIN execution e ON e.job_id = j.id AND e.n = j.execution AND j.status <> 'QUEUED'"
                    + UNFINISHED + " GROUP BY j.status";
    private static final String CHUNKS =
            "SELECT COUNT(*), LOWER(c.step) AS step, c.status" + JOB + " STRAIGHT_JOIN chunk c ON c.job_id = j.id"
                    + UNFINISHED + " AND j.phase <> 'VALIDATING' GROUP BY c.step, c.status";
    private static final String LAST_STEPS = """
            SELECT SUM(TIMESTAMPDIFF(MICROSECOND, started_at, ended_at)) / 1e6, LOWER(name) AS step FROM step
            WHERE job_id = (SELECT id FROM job FORCE INDEX (by_status)
                            WHERE status = 'COMPLETED' AND kind <> 'PURGE' ORDER BY id DESC LIMIT 1)
            GROUP BY name""";

    private final JdbcClient jdbc;
    private final Outbox outbox;
    private final TopicSetup topics;
    private final WorkerRegistry workers;
    private final ConsumerLag lag;

    StateGauges(
            JdbcClient jdbc,
            Outbox outbox,
            TopicSetup topics,
            WorkerRegistry workers,
            ConsumerLag lag,
            PrometheusRegistry registry) {
        this.jdbc = jdbc;
        this.outbox = outbox;
        this.topics = topics;
        this.workers = workers;
        this.lag = lag;
        registry.register(this);
    }

    @Override
    public MetricSnapshots collect() {
        List<ConsumerLag.Lag> lags = lag.all();
        return MetricSnapshots.of(
                gauge("jobs", "Unfinished jobs", select(JOBS)),
                gauge(
                        "oldest_job_seconds",
                        "The longest that an unfinished job has had its status",
                        select(OLDEST_JOB)),
                gauge("chunks", "The chunks of unfinished jobs", select(CHUNKS)),
                gauge("last_step_seconds", "How long the steps of the newest completed job took", select(LAST_STEPS)),
                gauge(
                        "outbox_age_seconds",
                        "How long the oldest message has waited for Kafka",
                        single(outbox.age().toMillis() / 1e3)),
                gauge(
                        "outbox_stuck_messages",
                        "Messages that Kafka has not taken for seconds",
                        topics.names().stream()
                                .map(topic -> point((double) outbox.stuck(topic).size(), Labels.of("topic", topic)))
                                .toList()),
                gauge(
                        "webhook_pending",
                        "Notices that the webhook has yet to accept",
                        select("SELECT COUNT(*) FROM notice")),
                gauge("workers", "Workers that are consuming", workers()),
                gauge("kafka_up", "Whether Kafka answered", single(lags.isEmpty() ? 0 : 1)),
                gauge("consumer_lag", "Messages that are yet to be consumed", byTopic(lags)),
                gauge(
                        "dead_letters",
                        "Messages on the dead-letter topics",
                        byTopic(lags.isEmpty() ? lags : lag.deadLetters())));
    }

    private List<GaugeDataPointSnapshot> workers() {
        List<WorkerRegistry.Worker> running = workers.running();
        return Arrays.stream(WorkerKind.values())
                .map(kind -> point(
                        (double) running.stream()
                                .filter(worker -> worker.kind() == kind)
                                .count(),
                        Labels.of("worker", kind.label())))
                .toList();
    }

    private List<GaugeDataPointSnapshot> select(String sql) {
        return jdbc.sql(sql)
                .query((row, n) -> {
                    ResultSetMetaData columns = row.getMetaData();
                    Labels.Builder labels = Labels.builder();
                    for (int column = 2; column <= columns.getColumnCount(); column++) {
                        labels.label(columns.getColumnLabel(column), row.getString(column));
                    }
                    return point(row.getDouble(1), labels.build());
                })
                .list();
    }

    private static List<GaugeDataPointSnapshot> byTopic(List<ConsumerLag.Lag> lags) {
        return lags.stream()
                .map(each -> point((double) each.lag(), Labels.of("topic", each.topic())))
                .toList();
    }

    private static List<GaugeDataPointSnapshot> single(double value) {
        return List.of(point(value, Labels.EMPTY));
    }

    private static GaugeDataPointSnapshot point(double value, Labels labels) {
        return GaugeDataPointSnapshot.builder().value(value).labels(labels).build();
    }

    private static GaugeSnapshot gauge(String name, String help, List<GaugeDataPointSnapshot> points) {
        GaugeSnapshot.Builder gauge =
                GaugeSnapshot.builder().name("sharerate_" + name).help(help);
        points.forEach(gauge::dataPoint);
        return gauge.build();
    }
}
