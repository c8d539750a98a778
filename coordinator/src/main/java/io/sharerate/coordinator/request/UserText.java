package io.sharerate.coordinator.request;

import io.sharerate.sheet.text.Text;
import org.jspecify.annotations.Nullable;

/** Checks text that a user typed, and gives it the form in which it is stored. */
public final class UserText {
    private UserText() {}

    /** The text, or null if it is absent or blank. */
    public static @Nullable String optional(String what, @Nullable String text, int longest) {
        String clean = text == null ? "" : Text.clean(text);
        if (clean.codePointCount(0, clean.length()) > longest) {
            throw RefusedException.badRequest(what + " may have at most " + longest + " characters.");
        }
        return clean.isEmpty() ? null : clean;
    }

    public static String required(String what, @Nullable String text, int longest) {
        String clean = optional(what, text, longest);
        if (clean == null) {
            throw RefusedException.badRequest(what + " is required.");
        }
        return clean;
    }
}
