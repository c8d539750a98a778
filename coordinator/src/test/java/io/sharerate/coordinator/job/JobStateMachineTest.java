package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.sharerate.model.Phase;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JobStateMachineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUEUED VALIDATING              | START               | RUNNING VALIDATING           | OPEN_EXECUTION CALL_PLANNER
            QUEUED VALIDATING              | STOP                | STOPPED VALIDATING           | CLOSE_EXECUTION DISCARD_PLAN
            RUNNING VALIDATING             | SEAL                | RUNNING DELETING             | COMPLETE_STEP END_LEASE
            RUNNING VALIDATING             | HOLD                | AWAITING_APPROVAL VALIDATING | COMPLETE_STEP CLOSE_EXECUTION NOTIFY RELEASE_MONTH
            RUNNING VALIDATING             | REJECT              | REJECTED VALIDATING          | CLOSE_EXECUTION RELEASE_PINS DISCARD_PLAN DISCARD_SOURCES NOTIFY RELEASE_MONTH
            RUNNING VALIDATING check       | HOLD                | CHECKED VALIDATING           | COMPLETE_STEP CLOSE_EXECUTION RELEASE_PINS DISCARD_SOURCES RELEASE_MONTH
            RUNNING VALIDATING check       | REJECT              | CHECKED VALIDATING           | CLOSE_EXECUTION RELEASE_PINS DISCARD_SOURCES RELEASE_MONTH
            AWAITING_APPROVAL VALIDATING   | APPROVE             | QUEUED VALIDATING            | START_NEXT
            AWAITING_APPROVAL VALIDATING   | ABANDON             | ABANDONED VALIDATING         | FORGET_PARTNERS CLOSE_EXECUTION RELEASE_PINS DISCARD_PLAN DISCARD_SOURCES RELEASE_MONTH
            RUNNING DELETING               | FINISH_STEP         | RUNNING DELETED              | COMPLETE_STEP
            RUNNING DELETED                | START_REGISTERING   | RUNNING REGISTERING          | -
            RUNNING REGISTERING            | FINISH_STEP         | RUNNING REGISTERED           | COMPLETE_STEP
            RUNNING REGISTERED             | PUBLISH             | COMPLETED REGISTERED         | CLOSE_EXECUTION RELEASE_PINS NOTIFY RELEASE_MONTH
            RUNNING REGISTERED saveLayout  | PUBLISH             | COMPLETED REGISTERED         | CLOSE_EXECUTION RELEASE_PINS SAVE_LAYOUT NOTIFY RELEASE_MONTH
            RUNNING REGISTERED purge       | PUBLISH             | COMPLETED REGISTERED         | CLOSE_EXECUTION RELEASE_PINS DISCARD_PAYLOADS RELEASE_MONTH
            RUNNING REGISTERING saveLayout | FAIL                | FAILED REGISTERING           | CLOSE_EXECUTION NOTIFY
            RUNNING DELETING purge         | FAIL                | FAILED DELETING              | CLOSE_EXECUTION NOTIFY
            RUNNING DELETING               | FAIL_WITHOUT_NOTICE | FAILED DELETING              | CLOSE_EXECUTION
            RUNNING DELETING               | STOP                | STOPPED DELETING             | CLOSE_EXECUTION
            STOPPED DELETING               | RESUME              | RUNNING DELETING             | OPEN_EXECUTION
            FAILED VALIDATING              | RESUME              | RUNNING VALIDATING           | OPEN_EXECUTION CALL_PLANNER
            STOPPED VALIDATING             | REQUEUE             | QUEUED VALIDATING            | START_NEXT
            RUNNING REGISTERING            | START_UNDOING       | RUNNING UNDOING              | CLOSE_EXECUTION OPEN_EXECUTION
            FAILED REGISTERING once        | START_UNDOING       | RUNNING UNDOING              | OPEN_EXECUTION
            RUNNING UNDOING                | FINISH_STEP         | ABANDONED UNDOING            | COMPLETE_STEP FORGET_PARTNERS CLOSE_EXECUTION RELEASE_PINS DISCARD_SOURCES RELEASE_MONTH
            """)
    void anEventGivesAStateAndItsEffectsInOrder(String from, JobEvent event, String to, String effects) {
        JobStateMachine.Transition next = JobStateMachine.next(TestJobs.job(from), event);

        assertThat(next.status() + " " + next.phase()).isEqualTo(to);
        assertThat(next.effects()).map(Enum::name).containsExactlyElementsOf(TestJobs.words(effects));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUEUED VALIDATING            | SEAL
            RUNNING VALIDATING check     | SEAL
            AWAITING_APPROVAL VALIDATING | START
            AWAITING_APPROVAL VALIDATING | RESUME
            RUNNING VALIDATING           | FINISH_STEP
            RUNNING VALIDATING           | START_UNDOING
            RUNNING DELETING             | REJECT
            RUNNING DELETING             | START_REGISTERING
            RUNNING REGISTERING          | PUBLISH
            STOPPED REGISTERING          | FINISH_STEP
            FAILED REGISTERING once      | RESUME
            FAILED UNDOING               | ABANDON
            """)
    void anEventOutOfTurnIsRefused(String from, JobEvent event) {
        assertThatIllegalStateException().isThrownBy(() -> JobStateMachine.next(TestJobs.job(from), event));
    }

    @ParameterizedTest
    @EnumSource
    void aFinishedJobNeverMovesAgain(JobEvent event) {
        for (String status : List.of("COMPLETED", "REJECTED", "ABANDONED", "CHECKED")) {
            assertThat(Phase.values())
                    .noneMatch(phase -> JobStateMachine.accepts(TestJobs.job(status + " " + phase), event));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUEUED VALIDATING            | STOP ABANDON
            RUNNING REGISTERING          | STOP ABANDON
            RUNNING UNDOING              | STOP
            AWAITING_APPROVAL VALIDATING | APPROVE ABANDON
            FAILED DELETING              | RESTART REPLAY ABANDON
            STOPPED DELETING once        | ABANDON
            FAILED UNDOING once          | RESTART REPLAY ABANDON
            COMPLETED REGISTERED changes | UNDO
            COMPLETED REGISTERED         | -
            REJECTED VALIDATING changes  | -
            """)
    void aStateAllowsItsActions(String state, String actions) {
        assertThat(JobStateMachine.actions(TestJobs.job(state)))
                .map(Enum::name)
                .containsExactlyElementsOf(TestJobs.words(actions));
    }
}
