package io.sharerate.worker;

import io.sharerate.model.Operation;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.service.Failures;
import io.sharerate.service.LogContext;
import io.sharerate.service.RetryPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** One attempt at chunks: lock, work and completion in one transaction. */
@Component
class ChunkRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ChunkRunner.class);

    private final WorkerChunkRepository repository;
    private final ChunkHandler handler;
    private final TransactionTemplate transaction;
    private final RetryPolicy retries;

    /** Chunks whose counted attempt could not be taken back, with the database away. Their next try is the same attempt. */
    private final Set<ChunkMessage> interrupted = ConcurrentHashMap.newKeySet();

    ChunkRunner(
            WorkerChunkRepository repository,
            ChunkHandler handler,
            TransactionTemplate transaction,
            RetryPolicy retries) {
        this.repository = repository;
        this.handler = handler;
        this.transaction = transaction;
        this.retries = retries;
    }

    /** Leaves the outcome in the chunks' rows. Throws only if it had to wait, and the commands should come again. */
    void run(long job, List<ChunkSummary> summaries) {
        List<Integer> chunks = summaries.stream().map(ChunkSummary::n).toList();
        LogContext.forChunks(chunks, () -> {
            List<Integer> fresh = chunks.stream()
                    .filter(n -> !interrupted.contains(ChunkMessage.of(job, n)))
                    .toList();
            if (!fresh.isEmpty()) {
                if (summaries.get(0).attempts() >= retries.most()) {
                    repository.giveUp(job, chunks.get(0));
                    return;
                }
                // Committed before the work, so that a chunk that kills its process is counted too.
                repository.countAttempt(job, fresh);
            }
            List<ChunkMessage> counted =
                    chunks.stream().map(n -> ChunkMessage.of(job, n)).toList();
            counted.forEach(interrupted::remove);
            try {
                attempt(job, summaries.get(0).operation(), chunks);
            } catch (RuntimeException waiting) {
                interrupted.addAll(counted);
                // The next try may be another worker's, and a long lock must not cost an attempt for each of them.
                repository.uncountAttempt(job, chunks);
                counted.forEach(interrupted::remove);
                throw waiting;
            }
        });
    }

    private void attempt(long job, Operation operation, List<Integer> wanted) {
        try {
            transaction.executeWithoutResult(status -> {
                long start = System.nanoTime();
                // The fence: a chunk that is done, called back or cancelled is not among these.
                List<Chunk> chunks = repository.lockSent(job, wanted);
                if (!chunks.isEmpty()) {
                    handler.apply(operation, chunks);
                    repository.markDone(
                            job, chunks.stream().map(Chunk::n).toList(), Duration.ofNanos(System.nanoTime() - start));
                }
            });
        } catch (RuntimeException | Error e) {
            if (Failures.isWaiting(e)) {
                throw e;
            } else if (wanted.size() > 1) {
                wanted.forEach(n -> LogContext.forChunks(List.of(n), () -> attempt(job, operation, List.of(n))));
            } else {
                LOG.warn("The chunk failed: {}", Failures.describe(e));
                repository.recordFailure(job, wanted.get(0), Failures.describe(e));
            }
        }
    }
}
