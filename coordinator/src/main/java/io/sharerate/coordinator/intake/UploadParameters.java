package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Scope;
import io.sharerate.service.Json;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that only an upload takes.
 *
 * @param column each as {@code HEADER=field}, where a column's letter can stand for its header
 * @param right each as {@code SPELLING=RIGHT_TYPE}, or as the right alone for the rows that name none
 * @param only each as {@code HEADER=VALUE}: the only rows to read
 * @param skip each as {@code HEADER=VALUE}: rows to leave out
 */
public record UploadParameters(
        @Nullable String scope,
        @Nullable Boolean rerun,
        @Nullable String partner,
        @Nullable Boolean skipInvalid,
        @Nullable String shareUnit,
        @Nullable String dateOrder,
        @Nullable String encoding,
        @Nullable String sheet,
        @Nullable List<String> column,
        @Nullable List<String> right,
        @Nullable List<String> only,
        @Nullable List<String> skip,
        @Nullable Boolean saveLayout) {

    public boolean isRerun() {
        return Boolean.TRUE.equals(rerun);
    }

    public JobSource source() {
        return source(List.of());
    }

    /** With more reading parameters, such as those that a form has in a box of text. */
    public JobSource source(List<ReadParameter> more) {
        List<ReadParameter> all = new ArrayList<>();
        // Every member that is not about reading is passed over.
        Json.MAPPER
                .valueToTree(this)
                .forEachEntry((name, given) -> (given.isArray() ? given.valueStream() : Stream.of(given))
                        .filter(value -> !value.isNull() && !value.asString().isBlank())
                        .forEach(value -> all.add(new ReadParameter(name, value.asString()))));
        all.addAll(more);
        return JobSource.upload(parsedScope(), settings(all), Boolean.TRUE.equals(saveLayout));
    }

    public static ReadSettings settings(List<ReadParameter> parameters) {
        try {
            return ReadSettings.of(parameters);
        } catch (IllegalArgumentException e) {
            throw new RefusedException(ErrorCode.BAD_READ_PARAMETER, e.getMessage());
        }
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
