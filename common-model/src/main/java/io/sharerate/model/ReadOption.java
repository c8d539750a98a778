package io.sharerate.model;

import java.util.List;

/**
 * The parameters that say how an upload's files are read. The API, its OpenAPI document, the command line and the
 * console all take them from here.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum ReadOption {
    PARTNER("partner", "CODE", "Whose file it is. No other partner is changed."),
    SHARE_UNIT(
            "shareUnit",
            "UNIT",
            "What half is: percent (50), fraction (0.5) or of200 (100).",
            "percent",
            "fraction",
            "of200"),
    DATE_ORDER("dateOrder", "ORDER", "How to read a date such as 03/04/2026: dmy, mdy or ymd.", "dmy", "mdy", "ymd"),
    ENCODING("encoding", "NAME", "The encoding of a .csv that is not UTF-8, such as cp949."),
    SHEET("sheet", "NAME", "Read only this sheet."),
    COLUMN("column", "HEADER=FIELD", "What a column holds. May be repeated."),
    RIGHT(
            "right",
            "[SPELLING=]RIGHT",
            "Which right a spelling means or, alone, the right of rows that name none. May be repeated."),
    ONLY("only", "HEADER=VALUE", "Read only such rows. May be repeated."),
    SKIP("skip", "HEADER=VALUE", "Leave out such rows; HEADER= means a blank. May be repeated.");

    private final String parameter;
    private final String syntax;
    private final String description;
    private final List<String> choices;

    ReadOption(String parameter, String syntax, String description, String... choices) {
        this.parameter = parameter;
        this.syntax = syntax;
        this.description = description;
        this.choices = List.of(choices);
    }

    /** Its name in the API and in forms. */
    public String parameter() {
        return parameter;
    }

    /** How its value is written, as a usage message shows it. */
    public String syntax() {
        return syntax;
    }

    public String description() {
        return description;
    }

    /** Its only values, or none if it takes any text. */
    public List<String> choices() {
        return choices;
    }

    /** One whose value is a pair can be given once for each pair. */
    public boolean isRepeatable() {
        return syntax.contains("=");
    }
}
