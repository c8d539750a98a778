package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.model.ChunkPacking;
import io.sharerate.model.ChunkStatus;
import java.util.List;

/**
 * What to do next about the chunks of a job's step.
 *
 * @param send to be sent for the first time, or after a backoff
 * @param overdue sent, but perhaps lost
 * @param recall in flight beyond the job's share of the limit
 * @param deadLetter newly out of attempts, for the dead-letter topic
 * @param mustFail whether the execution has to fail
 */
record Dispatch(
        List<ChunkState> send,
        List<ChunkState> overdue,
        List<ChunkState> recall,
        List<ChunkState> deadLetter,
        boolean mustFail) {
    /** With no chunk finished for this long, those in flight are taken for lost. */
    private static final long STALLED_MILLIS = 5_000;

    private static final long OVERDUE_MILLIS = 60_000;
    /** One bad chunk holds up no other, but this many mean that the rest would fail too. */
    private static final int MAX_DEAD_CHUNKS = 20;

    /** Even a small step is spread over so many consumers. */
    private static final int FEWEST_GROUPS = 8;

    /**
     * @param quietMillis since a chunk of the step was last done
     * @param share how many chunks the job may have in flight
     * @param room how many more all jobs together may send
     */
    static Dispatch decide(List<ChunkState> open, long quietMillis, int execution, int share, int room) {
        List<ChunkState> waiting = with(open, ChunkStatus.WAITING);
        List<ChunkState> sent = with(open, ChunkStatus.SENT);
        List<ChunkState> failed = with(open, ChunkStatus.FAILED);
        List<ChunkState> dead = with(open, ChunkStatus.DEAD);
        long deadNow = failed.size()
                + dead.stream().filter(chunk -> chunk.execution() == execution).count();
        if (deadNow >= MAX_DEAD_CHUNKS || (waiting.isEmpty() && sent.isEmpty() && failed.size() + dead.size() > 0)) {
            return new Dispatch(List.of(), List.of(), List.of(), failed, true);
        }
        boolean stalled = quietMillis > STALLED_MILLIS;
        int kept = Math.min(share, sent.size());
        return new Dispatch(
                waiting.stream()
                        .filter(chunk -> chunk.age() >= 0)
                        .limit(Math.max(0, Math.min(room, share - kept)))
                        .toList(),
                sent.stream()
                        .limit(kept)
                        .filter(chunk -> chunk.age() > (stalled ? STALLED_MILLIS : OVERDUE_MILLIS))
                        .toList(),
                sent.subList(kept, sent.size()),
                failed,
                false);
    }

    /** Divides the limit evenly among the working jobs; the oldest get what does not divide. */
    static int share(int limit, List<Long> working, long job) {
        return limit / working.size() + (working.indexOf(job) < limit % working.size() ? 1 : 0);
    }

    /**
     * The groups of chunks that go to one partition after another, each a transaction's worth. So workers get equal shares,
     * and many tiny chunks use few partitions, which cost Kafka more than their work.
     */
    static List<List<ChunkState>> deal(List<ChunkState> chunks) {
        long share = (chunks.stream().mapToLong(ChunkState::rows).sum() + FEWEST_GROUPS - 1) / FEWEST_GROUPS;
        return ChunkPacking.pack(
                chunks, ChunkState::rows, Math.min(share, ChunkPacking.TRANSACTION_ROWS), (chunk, first) -> true);
    }

    private static List<ChunkState> with(List<ChunkState> chunks, ChunkStatus status) {
        return chunks.stream().filter(chunk -> chunk.status() == status).toList();
    }
}
