package io.sharerate.coordinator.job;

import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadSettings;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The parameters that only an upload takes.
 *
 * @param column each as {@code HEADER=field}, where a column's letter can stand for its header
 * @param right each as {@code SPELLING=RIGHT_TYPE}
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
        @Nullable Boolean saveLayout) {

    public boolean isRerun() {
        return Boolean.TRUE.equals(rerun);
    }

    public Source source() {
        ReadSettings settings = new ReadSettings(
                partner,
                Boolean.TRUE.equals(skipInvalid),
                shareUnit,
                dateOrder,
                encoding,
                sheet,
                pairs("column", column),
                pairs("right", right));
        return Source.upload(parsedScope(), checked(settings), Boolean.TRUE.equals(saveLayout));
    }

    public static ReadSettings checked(ReadSettings settings) {
        try {
            return settings.checked();
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest(e.getMessage() + ".");
        }
    }

    private @Nullable Scope parsedScope() {
        if (scope == null || scope.isBlank()) {
            return null;
        }
        return Arrays.stream(Scope.values())
                .filter(known -> known.name().equalsIgnoreCase(scope.strip()))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.badRequest("scope must be partners, tracks or month, not \"" + scope + "\"."));
    }

    private static Map<String, String> pairs(String parameter, @Nullable List<String> given) {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(given, List.<String>of())) {
            int equals = pair.lastIndexOf('=');
            if (equals < 1) {
                throw Refusal.badRequest(parameter + " is written as FROM=TO, not \"" + pair + "\".");
            }
            pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
        }
        return pairs;
    }
}
