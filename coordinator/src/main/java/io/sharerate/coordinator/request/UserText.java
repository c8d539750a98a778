package io.sharerate.coordinator.request;

import io.sharerate.sheet.text.Text;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.context.support.DefaultMessageSourceResolvable;

/** Checks text that a user typed, and gives it the form in which it is stored. */
public final class UserText {
    private UserText() {}

    /** A parameter that has no words of its own goes by its name. */
    public static MessageSourceResolvable subject(String what) {
        return new DefaultMessageSourceResolvable(new String[] {"subject." + what}, what);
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
