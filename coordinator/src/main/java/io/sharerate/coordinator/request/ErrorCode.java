package io.sharerate.coordinator.request;

import java.util.Locale;

/**
 * Why a request is refused. Each code has a sentence in {@code errors_en.properties} and {@code errors_ko.properties}. A
 * job that one has rejected stores its name and arguments.
 */
public enum ErrorCode {
    // What was typed or sent
    REQUIRED("bad-request"),
    TOO_LONG("bad-request"),
    NOT_VALID("bad-request"),
    NOT_ONE_OF("bad-request"),
    NOT_BOOLEAN("bad-request"),
    NOT_INTEGER("bad-request"),
    NOT_LONG("bad-request"),
    NOT_DATE("bad-request"),
    NOT_TEXT("bad-request"),
    WRONG_TYPE("bad-request"),
    OUT_OF_RANGE("bad-request"),
    BAD_MONTH("bad-request"),
    BAD_REVISION("bad-request"),
    DAYS_REVERSED("bad-request"),
    NO_SUCH_ZONE("bad-request"),
    BAD_PAGING("bad-request"),
    BAD_GROUPING("bad-request"),
    HOLDER_BY_TRACK("bad-request"),
    SEVERAL_RIGHTS("bad-request"),
    BAD_RETENTION("bad-request"),
    UNKNOWN_PARAMETER("bad-request"),
    UNKNOWN_MEMBER("bad-request"),
    UNEXPECTED_BODY("bad-request"),
    SEVERAL_FILES("bad-request"),
    NOT_JSON("bad-request"),
    NO_FILE_PART("bad-request"),
    BROKEN_MULTIPART("bad-request"),
    MALFORMED("bad-request"),
    REJECTED_ADDRESS("bad-request"),
    NO_SUCH_ADDRESS("not-found"),
    METHOD_NOT_ALLOWED,
    NOT_ACCEPTABLE,
    TOO_LARGE,
    UNSUPPORTED_MEDIA_TYPE,

    // Signing in, users and tokens
    NO_TOKEN("unauthorized"),
    BAD_TOKEN("unauthorized"),
    SIGNED_OUT("unauthorized"),
    NEEDS_ROLE("forbidden"),
    NO_ROLE_MAY("forbidden"),
    ROLE_TOO_LOW("forbidden"),
    NOT_YOUR_OWN("forbidden"),
    STAFF_OPTION("forbidden"),
    OWN_PARTNER_ONLY("forbidden"),
    STALE_FORM,
    CHANGED_SINCE_OPENED("changed-since"),
    WRONG_SIGN_IN,
    WRONG_TOKEN,
    WRONG_PASSWORD,
    PASSWORDS_DIFFER,
    BAD_PASSWORD("bad-request"),
    BAD_USER_NAME("bad-request"),
    NO_ROLE_GIVEN("bad-request"),
    NO_PARTNER_GIVEN("bad-request"),
    PARTNER_FOR_STAFF("bad-request"),
    NO_SUCH_USER("not-found"),
    NO_SUCH_TOKEN("not-found"),
    USER_INACTIVE("wrong-state"),
    NAME_TAKEN,
    LAST_ADMIN,
    BUILT_IN_ADMIN,
    BAD_TOKEN_LIFE("bad-request"),
    TOKEN_OUTLASTS("forbidden"),
    PASSWORD_OUTLASTS("forbidden"),
    TOKEN_ISSUED_ALREADY,
    PASSWORDS_OFF,
    SSO_USER,
    SSO_NO_GROUP("sso-refused"),
    SSO_LOCKED_OUT("sso-refused"),
    SSO_FAILED("sso-refused"),
    SSO_AWAY("unavailable"),

    // Partners
    NO_SUCH_PARTNER("not-found"),
    MISSPELT_PARTNER("not-found"),
    NO_SUCH_LAYOUT("not-found"),
    PARTNER_EXISTS,
    PARTNER_HAS_RATES("partner-in-use"),
    PARTNER_HAS_USERS("partner-in-use"),
    PARTNER_HAS_JOB("partner-in-use"),
    PARTNER_INTO_ITSELF("bad-request"),
    PARTNER_NOW_SPELLING("spelling-taken"),
    SPELLING_TAKEN,
    TOO_MANY_SPELLINGS("bad-request"),
    CONTROL_IN_CODE("bad-request"),
    MONTH_AS_DEFAULT_SCOPE("bad-request"),
    BAD_DEFAULT_SCOPE("bad-request"),
    BAD_DEFAULT_RIGHT("bad-request"),
    NOT_YES_OR_NO("bad-request"),
    NO_CODE_COLUMN("bad-request"),
    COLUMN_TWICE("bad-request"),
    PARTNER_TWICE("bad-request"),
    UNREADABLE_FILE("bad-request"),
    IMPORT_ERROR("bad-request"),
    IMPORT_ERRORS("bad-request"),

    // Submitting a job
    BAD_CHOICE("bad-request"),
    BAD_MAPPING("bad-request"),
    BAD_FILTER("bad-request"),
    BAD_ENCODING_NAME("bad-request"),
    BAD_SCOPE("bad-request"),
    NOTE_TOO_LONG("bad-request"),
    FILE_TWICE("bad-request"),
    EMPTY_PARTNER("bad-request"),
    CARRY_FROM_ITSELF("bad-request"),
    NOTHING_TO_CARRY("not-found"),
    NOTHING_TO_UNDO("wrong-state"),
    NOTHING_TO_RESUBMIT("wrong-state"),
    CHANGED_BY_LATER_JOB("changed-since"),
    ALREADY_TAKEN_BACK("changed-since"),
    ALREADY_APPLIED,
    SUPERSEDED,
    SENT_BEFORE("already-applied"),
    TOO_MANY_EARLIER_HOLDERS("bad-request"),

    // Acting on a job
    NO_SUCH_JOB("not-found"),
    NO_FILES("not-found"),
    NO_SUCH_FILE("not-found"),
    FILE_PURGED("purged"),
    NOT_APPROVABLE("wrong-state"),
    NOT_STOPPABLE("wrong-state"),
    NOT_HALTED("wrong-state"),
    FINISHED("wrong-state"),
    FINISHED_BUT_UNDOABLE("wrong-state"),
    NO_PREVIEW("wrong-state"),
    PREVIEW_OUTDATED("wrong-state"),
    PREVIEW_PURGED("purged"),
    STILL_CHECKING("wrong-state"),
    OTHER_CHANGE_WAITS("changed-since"),
    SAME_APPROVER,
    NO_DEAD_LETTER,
    NO_DEAD_LETTER_FOR_CHUNK("no-dead-letter"),
    NOT_RESTARTABLE,

    // Months
    MONTH_CLOSED,
    MONTH_NOT_CLOSED("wrong-state"),
    HEAD_MOVED("changed-since"),
    SPLIT_CHANGED("changed-since"),
    EDIT_LINES("bad-request"),
    NO_SUCH_EDIT("not-found"),
    NO_SUCH_CONFLICT("bad-request"),
    NEEDS_REASON,
    SAME_CLOSER,
    NOTHING_TO_TRACE("not-found"),
    NO_SUCH_REVISION("not-found"),
    REVISION_PURGED("purged"),

    // The service itself
    BUSY("unavailable"),
    DATABASE_AWAY("unavailable"),
    DEAD_LETTERS_UNREADABLE("unavailable"),
    KAFKA_SILENT("unavailable"),
    CLIENT_LEFT,
    ANSWER_TOO_LARGE,
    DATABASE_FULL,
    TEMP_FOLDER,
    INTERNAL;

    private final String type;

    /** A code that is a problem type of its own. */
    ErrorCode() {
        this.type = name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    ErrorCode(String type) {
        this.type = type;
    }

    String key() {
        return "error." + this;
    }

    /** The problem type, by which a program tells errors apart. Several codes may share one. */
    public String type() {
        return type;
    }
}
