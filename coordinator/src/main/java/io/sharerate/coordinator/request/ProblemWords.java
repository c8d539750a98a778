package io.sharerate.coordinator.request;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.Report;
import java.util.ArrayList;
import java.util.List;

/**
 * Says what is wrong with a file. The reader's own sentences name parameters and constants, so the console has others for
 * those, in {@code problems_*.properties}.
 */
public final class ProblemWords {

    private ProblemWords() {}

    public static Phrase of(Problem problem) {
        return of(problem.cause(), problem.arguments());
    }

    public static Phrase of(Cause cause, List<String> arguments) {
        return wording -> {
            if (!wording.onScreen()) {
                return cause.message(wording.locale(), arguments);
            }
            List<String> shown = onScreen(cause, arguments, wording);
            String key = "problem." + cause;
            return wording.language().knows(key)
                    ? wording.say(key, shown.toArray())
                    : cause.message(wording.locale(), shown);
        };
    }

    public static Phrase of(Report.LeftOut part) {
        return wording -> {
            String key = "leftOut." + part.reason();
            if (!wording.onScreen() || !wording.language().knows(key)) {
                return part.message(wording.locale());
            }
            List<String> shown = new ArrayList<>(part.arguments());
            if (part.reason() == Report.Reason.ROW_FILTER) {
                shown.set(2, filter(shown.get(2), wording));
            }
            return wording.say(key, shown.toArray());
        };
    }

    private static List<String> onScreen(Cause cause, List<String> arguments, Wording wording) {
        List<String> shown = new ArrayList<>(arguments);
        if (cause == Cause.MISSING_COLUMN || cause == Cause.AMBIGUOUS_COLUMN) {
            shown.set(0, wording.say("sheetField." + shown.get(0)));
        } else if (cause.concernsSplit()) {
            shown.set(2, wording.say("right." + shown.get(2)));
        }
        return shown;
    }

    /** From {@code only=HEADER=VALUE}. Whoever may see no cells is not given the filter. */
    private static String filter(String written, Wording wording) {
        String[] parts = written.split("=", 2);
        return parts.length < 2 ? written : wording.say("field." + parts[0] + "Lines") + ": " + parts[1];
    }
}
