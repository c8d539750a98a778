package io.sharerate.coordinator.request;

import io.sharerate.sheet.text.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks text that a user typed, and gives it the form in which it is stored. */
public final class UserText {
    private UserText() {}

    /** A parameter, which the API calls by its name and the console by its field's label. */
    public static Phrase subject(String what) {
        return wording -> {
            List<String> keys = wording.onScreen()
                    ? List.of("subject." + what, "field." + what, "subject.other")
                    : List.of("api.subject." + what);
            return keys.stream()
                    .filter(wording.language()::knows)
                    .findFirst()
                    .map(wording::say)
                    .orElse(what);
        };
    }

    /** The text, or null if it is absent or blank. */
    public static @Nullable String optional(String what, @Nullable String text, int longest) {
        String clean = text == null ? "" : Text.clean(text);
        if (clean.codePointCount(0, clean.length()) > longest) {
            throw new RefusedException(ErrorCode.TOO_LONG, subject(what), longest);
        }
        return clean.isEmpty() ? null : clean;
    }

    public static String required(String what, @Nullable String text, int longest) {
        String clean = optional(what, text, longest);
        if (clean == null) {
            throw new RefusedException(ErrorCode.REQUIRED, subject(what));
        }
        return clean;
    }
}
