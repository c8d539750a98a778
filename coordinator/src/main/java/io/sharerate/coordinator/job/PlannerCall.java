package io.sharerate.coordinator.job;

import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.model.message.JobMessage;
import io.sharerate.service.AfterCommit;
import io.sharerate.service.Topics;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Calls for a planner once the current transaction has committed. */
@Component
class PlannerCall {
    private final Outbox outbox;
    private final Topics topics;
    private final ApplicationEventPublisher events;

    PlannerCall(Outbox outbox, Topics topics, ApplicationEventPublisher events) {
        this.outbox = outbox;
        this.topics = topics;
        this.events = events;
    }

    /** Any coordinator may plan the job. This one tries first, because the file is likely still on its disk. */
    void send(long job) {
        outbox.add(List.of(OutboxMessage.of(topics.jobs(), Long.toString(job), JobMessage.of(job))));
        AfterCommit.run(() -> events.publishEvent(new PlannerWanted()));
    }
}
