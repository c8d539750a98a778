package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.store.KeyStatistics;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.Phase;
import io.sharerate.model.message.Published;
import io.sharerate.service.Sql;
import io.sharerate.service.Topics;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Makes a finished draft the month's head, in the transaction that completes its job. */
@Component
class Publisher {
    private static final String END_CATALOGS = """
            UPDATE job_catalog j STRAIGHT_JOIN catalog c ON c.month = :month AND c.partner = j.partner AND c.right_type = j.right_type
            SET c.removed_in = :revision
            WHERE j.job_id = :job AND j.added + j.changed + j.removed > 0 AND c.removed_in > :revision""";
    private static final String START_CATALOGS = """
            INSERT INTO catalog (month, partner, right_type, added_in, splits)
            SELECT :month, partner, right_type, :revision, added + changed + unchanged
            FROM job_catalog WHERE job_id = :job AND added + changed + removed > 0""";
    private static final String ADD_REVISION =
            "INSERT INTO revision (month, revision, job_id, published_at) VALUES (:month, :revision, :job, NOW(3))";
    private static final String MOVE_HEAD =
            "INSERT INTO head VALUES (:month, :revision) ON DUPLICATE KEY UPDATE revision = :revision";

    private final JdbcClient jdbc;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final Outbox outbox;
    private final Topics topics;
    private final KeyStatistics statistics;

    Publisher(
            JdbcClient jdbc,
            MonthRepository months,
            JobRepository jobs,
            Outbox outbox,
            Topics topics,
            KeyStatistics statistics) {
        this.jdbc = jdbc;
        this.months = months;
        this.jobs = jobs;
        this.outbox = outbox;
        this.topics = topics;
        this.statistics = statistics;
    }

    void publish(Job job) {
        int revision = months.head(job.month());
        SplitCounts splits = job.written();
        if (splits.changesRates()) {
            statistics.refresh();
            revision++;
            Sql.expect(job.context().draftRevision(), revision, "as the next revision");
            String month = job.month().toString();
            for (String statement : List.of(END_CATALOGS, START_CATALOGS, ADD_REVISION, MOVE_HEAD)) {
                jdbc.sql(statement)
                        .params(Map.of("month", month, "revision", revision, "job", job.id()))
                        .update();
            }
            var event = new Published(
                    1,
                    month,
                    revision,
                    job.id(),
                    splits.added(),
                    splits.changed(),
                    splits.removed(),
                    splits.unchanged());
            outbox.add(List.of(OutboxMessage.of(topics.published(), month, event)));
        }
        jobs.setRevision(job.id(), revision);
        jobs.setPhase(job.id(), Phase.REGISTERED);
    }
}
