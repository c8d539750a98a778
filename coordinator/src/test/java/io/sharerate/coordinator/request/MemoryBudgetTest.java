package io.sharerate.coordinator.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class MemoryBudgetTest {
    private static final long MB = 1 << 20;

    private final MemoryBudget budget = new MemoryBudget(100 * MB, Duration.ZERO);

    @Test
    void theLargestJobLeavesRoomForOneReportAndForLookups() throws IOException {
        try (MemoryBudget.JobShare job = budget.forJob(1)) {
            job.reserve(1000 * MB);
            try (Reservation unused = admit(RequestKind.REPORT)) {
                assertRefused(ErrorCode.BUSY, () -> admit(RequestKind.REPORT));
                admit(RequestKind.LOOKUP).close();
            }
        }
    }

    @Test
    void aRequestGrowsOnlyIntoWhatIsFreeAndGivesItAllBack() throws IOException {
        try (MemoryBudget.JobShare job = budget.forJob(1);
                Reservation unused = admit(RequestKind.REPORT)) {
            job.reserve(40 * MB);
            Reservation.borrow(30 * MB);
            Reservation.borrow(30 * MB);
            Reservation.keep(25 * MB);
            assertRefused(ErrorCode.BUSY, () -> Reservation.keep(25 * MB));
        }
        try (Reservation unused = admit(RequestKind.REPORT)) {
            Reservation.keep(100 * MB);
            assertRefused(ErrorCode.ANSWER_TOO_LARGE, () -> Reservation.keep(10 * MB));
        }
    }

    @Test
    void newReportsDoNotStarveAWaitingJob() throws Exception {
        FutureTask<Boolean> planned = new FutureTask<>(() -> {
            budget.forJob(1).reserve(70 * MB);
            return true;
        });
        try (Reservation unused = admit(RequestKind.REPORT)) {
            Reservation.expect(20 * MB);
            new Thread(planned).start();
            while (!budget.isAwaitedBy(1)) {
                Thread.onSpinWait();
            }
            assertRefused(ErrorCode.BUSY, () -> admit(RequestKind.REPORT));
        }
        assertThat(planned.get()).isTrue();
    }

    @Test
    void aJobThatLosesItsLeaseStopsWaiting() throws IOException {
        budget.forJob(1).reserve(70 * MB);
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> budget.forJob(2).reserve(70 * MB)).isInstanceOf(InterruptedIOException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(budget.isAwaitedBy(2)).isFalse();
    }

    private Reservation admit(RequestKind kind) {
        return budget.admit(kind, () -> false);
    }

    private static void assertRefused(ErrorCode code, ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
