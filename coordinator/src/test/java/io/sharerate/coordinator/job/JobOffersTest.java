package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobOffersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AWAITING_APPROVAL VALIDATING | OPERATOR | -        | APPROVE ABANDON RESUBMIT PREVIEW | -
            AWAITING_APPROVAL VALIDATING | OPERATOR | closed   | ABANDON RESUBMIT PREVIEW | APPROVE:MONTH_CLOSED
            AWAITING_APPROVAL VALIDATING | ADMIN    | own      | ABANDON RESUBMIT PREVIEW | APPROVE:SAME_APPROVER
            AWAITING_APPROVAL VALIDATING | PARTNER  | -        | ABANDON RESUBMIT PREVIEW | -
            AWAITING_APPROVAL VALIDATING | VIEWER   | -        | PREVIEW                  | APPROVE:ROLE_TOO_LOW ABANDON:ROLE_TOO_LOW
            COMPLETED REGISTERED changes | OPERATOR | -        | UNDO RESUBMIT COMPARE    | -
            COMPLETED REGISTERED changes | OPERATOR | closed   | RESUBMIT COMPARE         | UNDO:MONTH_CLOSED
            COMPLETED REGISTERED changes | OPERATOR | revision | RESUBMIT                 | UNDO:REVISION_PURGED COMPARE:REVISION_PURGED
            COMPLETED REGISTERED changes | OPERATOR | overwritten | RESUBMIT COMPARE      | UNDO:CHANGED_BY_LATER_JOB
            COMPLETED REGISTERED changes | OPERATOR | overwritten closed | RESUBMIT COMPARE | UNDO:MONTH_CLOSED
            COMPLETED REGISTERED changes | PARTNER  | overwritten | RESUBMIT COMPARE      | -
            COMPLETED REGISTERED changes | PARTNER  | file     | COMPARE                  | RESUBMIT:FILE_PURGED
            COMPLETED REGISTERED changes | VIEWER   | -        | COMPARE                  | -
            COMPLETED REGISTERED         | OPERATOR | later    | RESUBMIT REFRESH         | -
            COMPLETED REGISTERED         | OPERATOR | later settled | RESUBMIT            | REFRESH:MONTH_CLOSED
            COMPLETED REGISTERED errors  | OPERATOR | -        | RESUBMIT                 | -
            REJECTED VALIDATING errors   | OPERATOR | file     | MEND                     | RESUBMIT:FILE_PURGED
            REJECTED VALIDATING errors   | PARTNER  | closed   | RESUBMIT                 | MEND:MONTH_CLOSED
            CHECKED VALIDATING check     | PARTNER  | preview  | RESUBMIT SEND            | PREVIEW:PREVIEW_PURGED
            CHECKED VALIDATING check     | PARTNER  | closed   | RESUBMIT PREVIEW         | SEND:MONTH_CLOSED
            CHECKED VALIDATING check     | PARTNER  | sent     | RESUBMIT PREVIEW         | SEND:SENT_BEFORE
            CHECKED VALIDATING check     | OPERATOR | sent file | PREVIEW                 | RESUBMIT:FILE_PURGED SEND:FILE_PURGED
            CHECKED VALIDATING check     | VIEWER   | -        | PREVIEW                  | SEND:ROLE_TOO_LOW
            FAILED REGISTERING           | OPERATOR | dead lost | RESTART ABANDON         | REPLAY:NO_DEAD_LETTER
            FAILED REGISTERING           | OPERATOR | -        | RESTART ABANDON          | -
            FAILED REGISTERING           | OPERATOR | dead closed | ABANDON               | RESTART:MONTH_CLOSED REPLAY:MONTH_CLOSED
            FAILED UNDOING               | OPERATOR | dead closed | RESTART REPLAY ABANDON | -
            STOPPED DELETING purge       | OPERATOR | closed   | RESTART ABANDON          | -
            """)
    void onlyWhatCanWorkIsOfferedAndTheRestHasItsReason(
            String job, Role role, String facts, String offered, String withheld) {
        JobOffers offers = JobOffers.of(
                TestJobs.job(job),
                new JobOffers.Circumstances(
                        role,
                        facts.contains("own"),
                        facts.contains("closed"),
                        facts.contains("revision") ? Set.of(2) : Set.of(1, 2),
                        facts.contains("file") ? List.of("rates.csv") : List.of(),
                        facts.contains("preview"),
                        facts.contains("dead"),
                        facts.contains("later") ? List.of(YearMonth.of(2026, 2)) : List.of(),
                        facts.contains("settled"),
                        offer -> Optional.ofNullable(
                                        switch (offer) {
                                            case UNDO ->
                                                facts.contains("overwritten") ? ErrorCode.CHANGED_BY_LATER_JOB : null;
                                            case SEND -> facts.contains("sent") ? ErrorCode.SENT_BEFORE : null;
                                            default -> facts.contains("lost") ? ErrorCode.NO_DEAD_LETTER : null;
                                        })
                                .map(RefusedException::new)));

        assertThat(offers.offered()).map(Enum::name).isEqualTo(TestJobs.words(offered));
        assertThat(offers.withheld().entrySet())
                .map(each -> each.getKey() + ":" + each.getValue().code())
                .isEqualTo(TestJobs.words(withheld));
    }
}
