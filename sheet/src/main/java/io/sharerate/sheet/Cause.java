package io.sharerate.sheet;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why something is a problem. Each cause has a label and a message in both languages. */
public enum Cause {
    NOT_A_SPREADSHEET(Effect.REJECTS),
    OTHER_FORMAT(Effect.REJECTS),
    ENCRYPTED(Effect.REJECTS),
    DRM(Effect.REJECTS),
    DAMAGED(Effect.REJECTS),
    CUT_OFF(Effect.REJECTS),
    BAD_ENCODING(Effect.REJECTS, "encoding"),
    BAD_QUOTES(Effect.REJECTS),
    STRAY_QUOTES(Effect.REJECTS),
    PROBLEM_WORKBOOK(Effect.REJECTS),
    SWAPPED_DATES(Effect.REJECTS),
    FILE_TOO_LARGE(Effect.REJECTS),
    INFLATES_TOO_FAR(Effect.REJECTS),
    TOO_MANY_ROWS(Effect.REJECTS),
    TOO_MANY_SHEETS(Effect.REJECTS),
    TOO_MANY_MERGES(Effect.REJECTS),
    TOO_MANY_PARTNERS(Effect.REJECTS),
    TOO_MANY_LINES(Effect.REJECTS),
    TOO_MUCH_TEXT(Effect.REJECTS),
    ROW_TOO_LARGE(Effect.REJECTS),
    TABLE_TOO_LARGE(Effect.REJECTS),
    NO_SUCH_SHEET(Effect.REJECTS, "sheet"),
    NO_HEADER(Effect.REJECTS, "column"),
    MISSING_COLUMN(Effect.REJECTS, "column"),
    AMBIGUOUS_COLUMN(Effect.REJECTS, "column"),
    OTHER_HEADER(Effect.REJECTS),
    OTHER_MAPPING(Effect.REJECTS, "column"),
    NO_PARTNER(Effect.REJECTS, "partner"),
    NO_ROWS(Effect.REJECTS),
    OTHER_MONTH(Effect.REJECTS),
    NO_SUCH_COLUMN(Effect.REJECTS),
    ALL_LEFT_OUT(Effect.REJECTS),
    TOTALS_200(Effect.REJECTS, "shareUnit"),
    AMBIGUOUS_SHARES(Effect.REJECTS, "shareUnit"),
    AMBIGUOUS_DATE(Effect.REJECTS, "dateOrder"),

    BLANK(Effect.SKIPS),
    ERROR_CELL(Effect.SKIPS),
    NO_RESULT(Effect.SKIPS),
    TOO_LONG(Effect.SKIPS),
    BROKEN_TEXT(Effect.SKIPS),
    LOST_DIGITS(Effect.SKIPS),
    BECAME_DATE(Effect.SKIPS),
    SEVERAL_IDS(Effect.SKIPS),
    NOT_A_CODE(Effect.SKIPS),
    STRUCK(Effect.SKIPS),
    ZONED_TIME(Effect.SKIPS),
    PLACEHOLDER_DATE(Effect.SKIPS),
    BAD_SHARE(Effect.SKIPS),
    SHARE_RANGE(Effect.SKIPS),
    BAD_DATE(Effect.SKIPS),
    END_BEFORE_START(Effect.SKIPS),
    BAD_RIGHT(Effect.SKIPS, "right"),
    BAD_ACTION(Effect.SKIPS),
    DATED_REMOVAL(Effect.SKIPS),
    EXTRA_CELLS(Effect.SKIPS),
    OTHER_PARTNER(Effect.SKIPS, "partner"),
    STRAY_DITTO(Effect.SKIPS),
    NO_HOLDER(Effect.SKIPS),
    REPEATED_ON_SHEET(Effect.SKIPS, "sheet"),
    OVER_100(Effect.SKIPS),
    MUST_TOTAL_100(Effect.SKIPS),
    REPEATED_ROW(Effect.SKIPS),
    SET_AND_REMOVED(Effect.SKIPS),

    UNDER_100(Effect.WARNS),
    TITLES_DIFFER(Effect.WARNS),
    NOTE_ROW(Effect.WARNS),
    UNUSED_MAPPING(Effect.WARNS, "column"),
    SAVED_PARTNER(Effect.WARNS, "partner"),
    ODD_IN_EXPORT(Effect.WARNS),

    // These are only ever questions, which an approval answers.
    UNREAD_COLUMN(Effect.WARNS, "column"),
    UNHEADED_COLUMN(Effect.WARNS, "column"),
    UNREAD_SHEET(Effect.WARNS),
    UNREAD_ROWS(Effect.WARNS),
    NOTE_AMONG_ROWS(Effect.WARNS),
    NO_HOLDER_COLUMN(Effect.WARNS, "column"),
    NO_RIGHT(Effect.WARNS, "right"),
    FILLED_DOWN(Effect.WARNS),
    NOT_FILLED_DOWN(Effect.WARNS),
    UNFOLDED(Effect.WARNS),
    NEW_VALUES(Effect.WARNS),
    SOCIETIES(Effect.WARNS, "column"),
    SHEET_NAME(Effect.WARNS, "sheet"),
    DOUBTFUL_HEADING(Effect.WARNS, "column"),
    CONDITIONAL_STRIKE(Effect.WARNS),
    TOTALS_1(Effect.WARNS),
    HALVED(Effect.WARNS, "shareUnit");

    private enum Effect {
        REJECTS,
        SKIPS,
        WARNS
    }

    private final Effect effect;
    private final @Nullable String parameter;

    Cause(Effect effect) {
        this(effect, null);
    }

    Cause(Effect effect, @Nullable String parameter) {
        this.effect = effect;
        this.parameter = parameter;
    }

    public Severity severity() {
        return effect == Effect.WARNS ? Severity.WARNING : Severity.ERROR;
    }

    /** Whether it rejects the upload even under {@code skipInvalid}. */
    public boolean fatal() {
        return effect == Effect.REJECTS;
    }

    /** Whether it is found in a whole split. Its third argument is then the right, and its rows are rebuilt from their values. */
    public boolean concernsSplit() {
        return switch (this) {
            case NO_HOLDER,
                    REPEATED_ON_SHEET,
                    OVER_100,
                    MUST_TOTAL_100,
                    REPEATED_ROW,
                    SET_AND_REMOVED,
                    UNDER_100,
                    TITLES_DIFFER -> true;
            default -> false;
        };
    }

    /** The upload parameter that would settle it. */
    public @Nullable String parameter() {
        return parameter;
    }

    /** In Korean for that language, otherwise in English. */
    public String message(Locale locale, List<String> arguments) {
        return Messages.format(locale, name(), arguments);
    }

    /** A few words for a list of counts. */
    public String label(Locale locale) {
        return Messages.text(locale, name() + ".label");
    }
}
