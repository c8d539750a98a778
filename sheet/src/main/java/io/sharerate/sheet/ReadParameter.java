package io.sharerate.sheet;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading parameter as an upload gives it, such as {@code column} with {@code Song #=track_id}. */
public record ReadParameter(String name, String value) {
    public static List<ReadParameter> ifGiven(String name, @Nullable String value) {
        return value == null || value.isBlank() ? List.of() : List.of(new ReadParameter(name, value));
    }
}
