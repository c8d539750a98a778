package io.sharerate.sheet;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something about a file that only a person can settle.
 *
 * @param values the first different ones of its column, if that was not read
 * @param proposal the parameters that would probably settle it; never applied unless a person gives them
 * @param layout the layout for which a confirmation is saved
 * @param key what stands for the question among a layout's confirmations; null if it is asked each time
 */
public record Question(
        Problem problem,
        List<String> values,
        List<ReadParameter> proposal,
        @Nullable String layout,
        @Nullable String key) {

    /** Among a layout's confirmations, this stands for all that follows from its header alone. */
    public static final String WHOLE_HEADER = "HEADER";

    private static final Set<Cause> OF_HEADER = Set.of(
            Cause.UNREAD_COLUMN, Cause.NO_HOLDER_COLUMN, Cause.NO_RIGHT, Cause.SOCIETIES, Cause.DOUBTFUL_HEADING);
    private static final Set<Cause> UNREAD =
            Set.of(Cause.UNREAD_COLUMN, Cause.UNHEADED_COLUMN, Cause.UNREAD_SHEET, Cause.UNREAD_ROWS);

    /** The key of a question; {@code subject} tells it from others of the same cause. */
    public static String key(Cause cause, String subject) {
        return (cause + " " + subject).strip();
    }

    public boolean isAmong(Set<String> confirmed) {
        return key != null
                && (confirmed.contains(key)
                        || (confirmed.contains(WHOLE_HEADER) && OF_HEADER.contains(problem.cause())));
    }

    /** Whether it is about cells that were not read, which may hold a change that nobody has seen. */
    public boolean concernsUnreadCells() {
        return UNREAD.contains(problem.cause());
    }

    public Question proposing(List<ReadParameter> parameters) {
        return new Question(problem, values, parameters, layout, key);
    }
}
