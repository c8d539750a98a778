package io.sharerate.coordinator.saga;

import static io.sharerate.model.ChunkStatus.DEAD;
import static io.sharerate.model.ChunkStatus.FAILED;
import static io.sharerate.model.ChunkStatus.SENT;
import static io.sharerate.model.ChunkStatus.WAITING;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.ChunkState;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DispatchTest {
    private static ChunkState chunk(int n, ChunkStatus status, long age) {
        return new ChunkState(n, Operation.LOAD, status, 1, 0, age, 100);
    }

    private static Dispatch decide(int share, int room, ChunkState... chunks) {
        return Dispatch.decide(List.of(chunks), 0, 1, share, room);
    }

    @Test
    void itSendsUpToTheJobsShareAndTheRoomThatIsLeft() {
        ChunkState[] chunks = {chunk(1, SENT, 0), chunk(2, WAITING, 0), chunk(3, WAITING, 0), chunk(4, WAITING, 0)};
        assertThat(decide(3, 9, chunks).send()).extracting(ChunkState::n).containsExactly(2, 3);
        assertThat(decide(3, 1, chunks).send()).extracting(ChunkState::n).containsExactly(2);
    }

    @Test
    void eachPartitionIsDealtAFullTransaction() {
        assertThat(dealt(IntStream.of(5_000, 20_001, 900, 12_000, 8_000, 200_000, 14_000)))
                .containsExactly(List.of(6), List.of(2), List.of(7, 1, 3), List.of(4, 5));
    }

    @Test
    void tinyChunksGoTogetherButStillToSeveralPartitions() {
        assertThat(dealt(IntStream.generate(() -> 10).limit(3))).hasSize(3);
        assertThat(dealt(IntStream.generate(() -> 10).limit(200)))
                .hasSize(8)
                .allSatisfy(group -> assertThat(group).hasSize(25));
    }

    private static List<List<Integer>> dealt(IntStream sizes) {
        int[] rows = sizes.toArray();
        List<ChunkState> chunks = IntStream.range(0, rows.length)
                .mapToObj(i -> new ChunkState(i + 1, Operation.LOAD, WAITING, 1, 0, 0, rows[i]))
                .toList();
        return Dispatch.deal(chunks).stream()
                .map(group -> group.stream().map(ChunkState::n).toList())
                .toList();
    }

    @Test
    void aChunkThatIsBackingOffWaits() {
        assertThat(decide(9, 9, chunk(1, WAITING, -200), chunk(2, WAITING, 0)).send())
                .extracting(ChunkState::n)
                .containsExactly(2);
    }

    @Test
    void aLowerLimitCallsBackTheLastChunksSent() {
        assertThat(decide(1, -2, chunk(1, SENT, 0), chunk(2, SENT, 0), chunk(3, SENT, 0))
                        .recall())
                .extracting(ChunkState::n)
                .containsExactly(2, 3);
    }

    @Test
    void aChunkIsOverdueSoonerWhenNothingElseFinishes() {
        assertThat(Dispatch.decide(List.of(chunk(2, SENT, 9_000)), 100, 1, 9, 9).overdue())
                .isEmpty();
        assertThat(Dispatch.decide(List.of(chunk(2, SENT, 9_000)), 8_000, 1, 9, 9)
                        .overdue())
                .hasSize(1);
    }

    @Test
    void aDeadChunkFailsTheExecutionOnlyOnceTheOthersAreThrough() {
        assertThat(decide(9, 9, chunk(1, DEAD, 0), chunk(2, SENT, 0)).mustFail())
                .isFalse();
        assertThat(decide(9, 9, chunk(1, FAILED, 0)).mustFail()).isTrue();
    }

    @Test
    void theSharesOfAllJobsAddUpToTheLimit() {
        List<Long> jobs = List.of(4L, 7L, 9L);
        assertThat(jobs.stream().map(job -> Dispatch.share(7, jobs, job))).containsExactly(3, 2, 2);
        assertThat(jobs.stream().map(job -> Dispatch.share(1, jobs, job))).containsExactly(1, 0, 0);
    }
}
