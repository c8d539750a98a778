package io.sharerate.sheet.format;

/** Why a file cannot be opened or parsed. */
public enum FormatError {
    NOT_A_SPREADSHEET,
    OTHER_FORMAT,
    ENCRYPTED,
    DRM,
    DAMAGED,
    BAD_ENCODING,
    BAD_QUOTES,
    FILE_TOO_LARGE,
    INFLATES_TOO_FAR,
    TOO_MANY_SHEETS,
    TOO_MANY_MERGES,
    TOO_MUCH_TEXT,
    ROW_TOO_LARGE,
    NO_ROWS
}
