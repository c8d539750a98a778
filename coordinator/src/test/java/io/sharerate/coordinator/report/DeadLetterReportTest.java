package io.sharerate.coordinator.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.report.DeadLetterReport.State;
import io.sharerate.model.ChunkStatus;
import org.junit.jupiter.api.Test;

class DeadLetterReportTest {
    @Test
    void onlyTheLatestLetterOfADeadChunkWaitsToBeReplayed() {
        assertThat(State.of(ChunkStatus.DEAD, true)).isEqualTo(State.NOT_REPLAYED);
        assertThat(State.of(ChunkStatus.DEAD, false)).isEqualTo(State.FAILED_AGAIN);
        assertThat(State.of(ChunkStatus.DONE, false)).isEqualTo(State.FAILED_AGAIN);
        assertThat(State.of(ChunkStatus.DONE, true)).isEqualTo(State.REPLAYED);
        assertThat(State.of(ChunkStatus.CANCELLED, true)).isEqualTo(State.ABANDONED);
        assertThat(State.of(null, false)).isEqualTo(State.UNREADABLE);
    }
}
