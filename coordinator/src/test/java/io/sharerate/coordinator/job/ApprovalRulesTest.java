package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApprovalRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -     | -                               | true  | false | GRANTED
            force | -                               | true  | true  | GRANTED
            -     | REMOVES_MANY                    | true  | false | REQUIRED
            -     | UNKNOWN_PARTNER                 | false | false | GRANTED
            force | REMOVES_MANY UNCONFIRMED_LAYOUT | true  | false | FORCED
            force | REMOVES_MANY                    | true  | true  | REQUIRED
            force | REMOVES_MANY SUPERSEDED         | true  | false | REQUIRED
            """)
    void aHoldStopsAChangeUnlessForceMayPassIt(
            String request, String holds, boolean mayChangeRates, boolean separateApprover, Approval expected) {
        assertThat(Approval.ofNew(TestJobs.request(request), TestJobs.holds(holds), mayChangeRates, separateApprover))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seen  | true  | GRANTED
            other | true  | REQUIRED
            other | false | GRANTED
            """)
    void anApprovalCoversOnlyTheChangeThatWasSeenEvenWithForce(
            String fingerprint, boolean changesRates, Approval expected) {
        Job job = TestJobs.job("RUNNING VALIDATING approved force");
        assertThat(Approval.ofApproved(job, fingerprint, changesRates)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            force           | false
            review          | true
            review force    | true
            review approved | false
            """)
    void aReviewIsAwaitedOnce(String words, boolean expected) {
        assertThat(Approval.awaitsReview(TestJobs.job("RUNNING VALIDATING " + words)))
                .isEqualTo(expected);
    }
}
