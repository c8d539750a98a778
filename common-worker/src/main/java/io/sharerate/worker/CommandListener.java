package io.sharerate.worker;

import io.sharerate.model.WorkerKind;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.service.Failures;
import io.sharerate.service.Inbox;
import io.sharerate.service.Json;
import io.sharerate.service.LogContext;
import io.sharerate.service.Topics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;

/** Consumes this worker's commands, and acknowledges chunks once their rows say how they went. */
@Component
public class CommandListener {
    private static final Logger LOG = LoggerFactory.getLogger(CommandListener.class);

    private final Inbox inbox;
    private final WorkerChunkRepository repository;
    private final ChunkRunner runner;
    private final KafkaTemplate<String, String> kafka;
    private final Topics topics;
    private final WorkerKind kind;
    private volatile boolean leaving;

    CommandListener(
            Inbox inbox,
            WorkerChunkRepository repository,
            ChunkRunner runner,
            KafkaTemplate<String, String> kafka,
            Topics topics,
            ChunkHandler handler) {
        this.inbox = inbox;
        this.repository = repository;
        this.runner = runner;
        this.kafka = kafka;
        this.topics = topics;
        this.kind = handler.kind();
    }

    public String topic() {
        return topics.commands(kind);
    }

    public String group() {
        return Topics.group(topic());
    }

    @KafkaListener(id = "commands", topics = "#{__listener.topic()}", groupId = "#{__listener.group()}")
    void receive(List<ConsumerRecord<String, String>> records, Consumer<?, ?> consumer) {
        Map<Long, Set<Integer>> chunksByJob = new LinkedHashMap<>();
        for (ChunkMessage command : inbox.read(records, ChunkMessage.class)) {
            chunksByJob.computeIfAbsent(command.job(), job -> new TreeSet<>()).add(command.chunk());
        }
        chunksByJob.forEach((job, chunks) -> LogContext.forJob(job, () -> work(job, List.copyOf(chunks))));
        // A worker that leaves keeps its offsets back, so the next owner of the partitions gets the rest at once.
        if (!leaving) {
            Inbox.commit(records, consumer);
        }
    }

    @EventListener(ContextClosedEvent.class)
    void leave() {
        leaving = true;
    }

    private void work(long job, List<Integer> chunks) {
        List<ChunkSummary> summaries = repository.summaries(job, chunks).stream()
                .filter(summary -> summary.operation().worker() == kind)
                .toList();
        for (List<ChunkSummary> together : ChunkSummary.together(summaries)) {
            if (!leaving) {
                runner.run(job, together);
            }
        }
        acknowledge(job, summaries);
    }

    /** The coordinator's {@code AcknowledgmentListener.receive} takes it from here. It looks at all the job's rows, so one message will do. */
    private void acknowledge(long job, List<ChunkSummary> summaries) {
        try {
            if (!summaries.isEmpty()) {
                ChunkMessage message = ChunkMessage.of(job, summaries.get(0).n());
                var unused = kafka.send(topics.acknowledgments(), Long.toString(job), Json.write(message));
            }
        } catch (RuntimeException e) {
            LOG.warn("Could not acknowledge; the sweeper will find the chunks: {}", Failures.describe(e));
        }
    }
}
