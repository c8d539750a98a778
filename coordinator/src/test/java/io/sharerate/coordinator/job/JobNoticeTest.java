package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class JobNoticeTest {
    @Test
    void aQuestionAboutTheLayoutIsNamedWithoutTheCellsThatItQuotes() {
        Problem problem = Problem.about(Cause.NEW_VALUES, "a.csv", null, "H", List.of("H", "Status", "in dispute"));
        Question question = new Question(problem, List.of("in dispute"), List.of(), "layout", "key");
        Hold layout = Hold.of(Hold.Cause.UNCONFIRMED_LAYOUT, null, problem.message(Locale.ENGLISH));
        assertThat(layout.detail()).contains("in dispute");

        JobNotice notice = JobNotice.of(
                TestJobs.job("AWAITING_APPROVAL VALIDATING"),
                List.of(layout, Hold.of(Hold.Cause.INACTIVE_PARTNER, "ACME", null)),
                Report.EMPTY.asking(List.of(question)),
                "");

        assertThat(notice.text())
                .contains("New values in a column (column H)", "ACME is not an active partner")
                .doesNotContain("in dispute");
    }
}
