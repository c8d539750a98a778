package io.sharerate.sheet;

/** The most rows, partners, lines of one split and listed problems in an upload. docs/file-format.md lists them. */
public final class Limits {
    public static final int ROWS = 20_000_000;
    public static final int PARTNERS = 50_000;
    public static final int SPLIT_LINES = 30_000;
    public static final int PROBLEMS = 10_000;

    private Limits() {}
}
