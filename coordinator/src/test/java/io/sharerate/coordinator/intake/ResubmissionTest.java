package io.sharerate.coordinator.intake;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResubmissionTest {
    private static final ReadSettings SETTINGS =
            settings("partner=P", "skipInvalid=true", "sheet=March", "column=A=share", "right=MASTER", "only=Pool=KR");
    private static final JobRequest EARLIER =
            new JobRequest(true, true, false, 7, "Fix", JobSource.upload(Scope.TRACKS, SETTINGS, true));

    @Test
    void whatIsLeftUnsaidIsTakenOverExceptForce() {
        assertThat(resubmit(ReadSettings.DEFAULT))
                .isEqualTo(new JobRequest(true, false, false, 7, "Fix", EARLIER.source()));
    }

    @Test
    void whatIsGivenGoesOverIt() {
        String[] given = {"sheet=April", "column=B=holder", "skipInvalid=false"};

        assertThat(resubmit(settings(given), given).source().settings())
                .isEqualTo(settings(
                        "partner=P",
                        "sheet=April",
                        "column=A=share",
                        "column=B=holder",
                        "right=MASTER",
                        "only=Pool=KR"));
    }

    @Test
    void whatIsGivenEmptyGoesBackToItsDefault() {
        JobRequest request =
                resubmit(ReadSettings.DEFAULT, "scope=", "sheet=", "column=", "right=", "only=", "review=false");

        assertThat(request.source()).isEqualTo(JobSource.upload(null, settings("partner=P", "skipInvalid=true"), true));
        assertThat(request.review()).isFalse();
    }

    private static JobRequest resubmit(ReadSettings given, String... typed) {
        Map<String, String[]> parameters = parameters(typed).stream()
                .collect(Collectors.toMap(ReadParameter::name, parameter -> new String[] {parameter.value()}));
        return new Resubmission(JobParameters.DEFAULT.with(JobSource.upload(null, given, false)), parameters)
                .over(EARLIER);
    }

    private static ReadSettings settings(String... typed) {
        return ReadSettings.of(parameters(typed));
    }

    private static List<ReadParameter> parameters(String... typed) {
        return Stream.of(typed)
                .map(parameter -> parameter.split("=", 2))
                .map(pair -> new ReadParameter(pair[0], pair[1]))
                .toList();
    }
}
