package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.SplitCounts;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.store.KeyStatistics;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.message.Published;
import io.sharerate.service.Sql;
import io.sharerate.service.Topics;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes a finished draft the month's head, in the transaction that completes its job. */
@Component
class Publisher {

    private final MonthRepository months;
    private final JobRepository jobs;
    private final Outbox outbox;
    private final Topics topics;
    private final KeyStatistics statistics;
    private final RevisionRepository revisions;

    Publisher(
            MonthRepository months,
            JobRepository jobs,
            Outbox outbox,
            Topics topics,
            KeyStatistics statistics,
            RevisionRepository revisions) {
        this.months = months;
        this.jobs = jobs;
        this.outbox = outbox;
        this.topics = topics;
        this.statistics = statistics;
        this.revisions = revisions;
    }

    void publish(Job job) {
        int revision = months.head(job.month());
        SplitCounts splits = job.written();
        if (splits.changesRates()) {
            statistics.refresh();
            revision++;
            Sql.expect(job.context().draftRevision(), revision, "as the next revision");
            String month = job.month().toString();
            revisions.publish(job.month(), revision, job.id());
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
    }
}
