package io.sharerate.sheet;

/** The sizes past which a file is refused. docs/file-format.md lists them. */
public final class Limits {
    public static final long FILE_BYTES = 2L << 30;
    public static final long INFLATED_BYTES = 12L << 30;
    public static final long UNPACKED_BYTES = 2L << 30;
    public static final long XLS_BYTES = 64L << 20;
    public static final int ROWS = 20_000_000;
    public static final int SHEETS = 1_000;
    public static final int COLUMNS = 16_384;
    public static final int CELL_CHARS = 32_767;
    public static final int ROW_CHARS = 1_000_000;
    public static final int SHARED_CHARS = 125_000_000;
    public static final int SHARED_STRINGS = 12_000_000;
    public static final int MERGED_RANGES = 4_000_000;
    public static final int PARTNERS = 50_000;
    public static final int SPLIT_LINES = 30_000;
    public static final int PROBLEMS = 10_000;

    private Limits() {}
}
