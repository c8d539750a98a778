package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.service.Failures;
import io.sharerate.service.Inbox;
import io.sharerate.service.LogContext;
import io.sharerate.service.Topics;
import jakarta.annotation.PreDestroy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Advances the jobs whose chunks are acknowledged, and sweeps all of them in case an acknowledgment was lost. */
@Component
public class AcknowledgmentListener {
    private static final Logger LOG = LoggerFactory.getLogger(AcknowledgmentListener.class);

    private final Inbox inbox;
    private final Saga saga;
    private final JobExecutor executor;
    private final Set<Long> swept = ConcurrentHashMap.newKeySet();
    private final ChunkRepository chunks;
    private final Topics topics;

    AcknowledgmentListener(Inbox inbox, Saga saga, ChunkRepository chunks, Topics topics) {
        this.inbox = inbox;
        this.executor = new JobExecutor(job -> LogContext.forJob(job, () -> orLeaveToSweep(() -> advance(job))));
        this.saga = saga;
        this.chunks = chunks;
        this.topics = topics;
    }

    public String topic() {
        return topics.acknowledgments();
    }

    public String group() {
        return Topics.group(topic());
    }

    /** The executor calls {@link #advance} for each job that is requested. */
    @KafkaListener(id = "acknowledgments", topics = "#{__listener.topic()}", groupId = "#{__listener.group()}")
    void receive(List<ConsumerRecord<String, String>> records, Consumer<?, ?> consumer) {
        if (!inbox.read(records, ChunkMessage.class).isEmpty()) {
            // One job's finished chunks may also have made room for another's.
            orLeaveToSweep(() -> chunks.jobsThatCanMove().forEach(executor::request));
        }
        Inbox.commit(records, consumer);
    }

    @Scheduled(fixedDelay = 1000)
    void sweep() {
        orLeaveToSweep(() -> chunks.workingJobs().forEach(job -> {
            swept.add(job);
            executor.request(job);
        }));
    }

    @PreDestroy
    void close() {
        executor.close();
    }

    private void advance(long job) {
        if (swept.remove(job)) {
            saga.advance(job);
        } else {
            saga.advanceWithoutCounting(job);
        }
    }

    private static void orLeaveToSweep(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            LOG.warn("Left to the next sweep: {}", Failures.describe(e), Failures.isWaiting(e) ? null : e);
        }
    }
}
