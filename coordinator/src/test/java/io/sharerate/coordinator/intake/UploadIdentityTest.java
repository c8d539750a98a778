package io.sharerate.coordinator.intake;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.TestJobs;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UploadIdentityTest {
    private static String identity(String month, String files, Scope scope, String settings, boolean saveLayout) {
        List<ReadParameter> parameters = TestJobs.words(settings).stream()
                .map(word -> word.split("=", 2))
                .map(pair -> new ReadParameter(pair[0], pair[1]))
                .toList();
        return UploadIdentity.of(
                YearMonth.parse(month),
                TestJobs.words(files),
                JobSource.upload(scope, ReadSettings.of(parameters), saveLayout));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-01 | b a |        | -                 | false | true
            2026-01 | a b |        | -                 | true  | true
            2026-01 | a b |        | skipInvalid=false | false | true
            2026-02 | a b |        | -                 | false | false
            2026-01 | a   |        | -                 | false | false
            2026-01 | a b | TRACKS | -                 | false | false
            2026-01 | a b |        | partner=P         | false | false
            2026-01 | a b |        | only=Pool=KR      | false | false
            """)
    void anUploadIsItsMonthItsFilesAndHowTheyAreRead(
            String month, String files, Scope scope, String settings, boolean saveLayout, boolean same) {
        String plain = identity("2026-01", "a b", null, "-", false);
        assertThat(identity(month, files, scope, settings, saveLayout).equals(plain))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fcd0220acf062f7b1910c1f892b13fce3c1120f743d190ecb7bdcc28c811c50f | -                                               | b5867a9c0fdead2443153ceb6f8e1e6f784a7925cd6d505d1f6d949fab7ad21b
            a007bb77246802489b3646c2c49eb5e173be805f54542cf144e5bf68e9a4a34f | partner=HANUL shareUnit=fraction column=C=share | 22c40f024a0cf1f706d3bce5a1115c13e4c7cc785ba859503a996070f86ef6be
            """)
    void theIdentitiesThatTheFirstReleaseStoredStillHold(String file, String settings, String stored) {
        assertThat(identity("2026-01", file, null, settings, false)).isEqualTo(stored);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RUNNING DELETING             | -            | force rerun            | JOIN
            RUNNING DELETING             | -            | review                 | REPLACE
            QUEUED VALIDATING review     | -            | review                 | JOIN
            FAILED REGISTERING           | -            | -                      | RESTART
            FAILED REGISTERING           | -            | review                 | REPLACE
            AWAITING_APPROVAL VALIDATING | REMOVES_MANY | rerun                  | JOIN
            AWAITING_APPROVAL VALIDATING | REMOVES_MANY | force                  | FORCE
            AWAITING_APPROVAL VALIDATING | REMOVES_MANY | force review           | JOIN
            AWAITING_APPROVAL VALIDATING | REMOVES_MANY | force separateApprover | JOIN
            AWAITING_APPROVAL VALIDATING | SUPERSEDED   | force                  | JOIN
            AWAITING_APPROVAL VALIDATING | SUPERSEDED   | rerun                  | REPLACE
            """)
    void anUploadThatIsSentAgainMeetsItsUnfinishedJob(
            String job, String holds, String again, UploadIdentity.Repeat expected) {
        assertThat(UploadIdentity.repeat(
                        TestJobs.job(job),
                        TestJobs.holds(holds),
                        TestJobs.request(again),
                        again.contains("rerun"),
                        again.contains("separateApprover")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"FAILED REGISTERING, RESTART", "STOPPED REGISTERING, JOIN"})
    void aPartnerRestartsWhatFailedButNotWhatStaffStopped(String job, UploadIdentity.Repeat expected) {
        assertThat(UploadIdentity.repeat(
                        TestJobs.job(job),
                        TestJobs.holds("-"),
                        TestJobs.request("-").sentBy("P"),
                        true,
                        false))
                .isEqualTo(expected);
    }
}
