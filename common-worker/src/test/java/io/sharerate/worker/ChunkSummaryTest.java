package io.sharerate.worker;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.ChunkStatus;
import io.sharerate.model.Operation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChunkSummaryTest {
    private static ChunkSummary sent(int n, int rows, int attempts) {
        return new ChunkSummary(n, Operation.LOAD, ChunkStatus.SENT, rows, attempts);
    }

    private static List<List<Integer>> together(ChunkSummary... summaries) {
        return ChunkSummary.together(List.of(summaries)).stream()
                .map(group -> group.stream().map(ChunkSummary::n).toList())
                .toList();
    }

    @Test
    void smallChunksShareATransactionAndLargeOnesDoNot() {
        assertThat(together(sent(1, 10, 0), sent(2, 10, 0), sent(3, 20_000, 0), sent(4, 10, 0)))
                .containsExactly(List.of(1, 2, 4), List.of(3));
    }

    @Test
    void aChunkThatWasTriedBeforeGoesAlone() {
        assertThat(together(sent(1, 10, 0), sent(2, 10, 1), sent(3, 10, 0))).containsExactly(List.of(1, 3), List.of(2));
    }

    @Test
    void aChunkThatIsNotSentIsLeftAlone() {
        assertThat(together(new ChunkSummary(1, Operation.LOAD, ChunkStatus.CANCELLED, 10, 0), sent(2, 10, 0)))
                .containsExactly(List.of(2));
    }
}
