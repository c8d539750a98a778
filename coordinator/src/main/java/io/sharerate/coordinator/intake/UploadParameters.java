package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.ReadOption;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadParameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parameters that only an upload takes, beside every {@link ReadOption}. */
public record UploadParameters(
        @Nullable String scope,
        @Nullable Boolean rerun,
        @Nullable Boolean skipInvalid,
        @Nullable Boolean saveLayout,
        @Nullable Boolean check) {

    public boolean isRerun() {
        return Boolean.TRUE.equals(rerun);
    }

    public JobRequest request(JobParameters options, Map<String, String[]> given) {
        return options.with(source(given)).withCheck(Boolean.TRUE.equals(check));
    }

    /** Takes the reading options out of all of a request's parameters. */
    public JobSource source(Map<String, String[]> given) {
        List<ReadParameter> all = new ArrayList<>();
        all.add(new ReadParameter("skipInvalid", String.valueOf(skipInvalid)));
        for (ReadOption option : ReadOption.values()) {
            String[] values = given.getOrDefault(option.parameter(), new String[0]);
            for (String value : option.isRepeatable() ? List.of(values) : List.of(String.join(",", values))) {
                all.addAll(ReadParameter.ifGiven(option.parameter(), value));
            }
        }
        return JobSource.upload(parsedScope(), ReadingWords.parse(all), Boolean.TRUE.equals(saveLayout));
    }

    private @Nullable Scope parsedScope() {
        if (scope == null || scope.isBlank()) {
            return null;
        }
        return Arrays.stream(Scope.values())
                .filter(known -> known.name().equalsIgnoreCase(scope.strip()))
                .findFirst()
                .orElseThrow(() -> new RefusedException(ErrorCode.BAD_SCOPE, scope));
    }
}
