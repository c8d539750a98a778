package io.sharerate.sheet.format;

/** The sizes past which a file is refused, whatever it holds. docs/file-format.md lists them. */
public final class FormatLimits {
    public static final long FILE_BYTES = 2L << 30;
    public static final long INFLATED_BYTES = 12L << 30;
    public static final long UNPACKED_BYTES = 2L << 30;
    public static final long XLS_BYTES = 64L << 20;
    public static final int SHEETS = 1_000;
    public static final int COLUMNS = 16_384;
    public static final int CELL_CHARS = 32_767;
    public static final int ROW_CHARS = 1_000_000;
    public static final int SHARED_CHARS = 125_000_000;
    public static final int SHARED_STRINGS = 12_000_000;
    public static final int MERGED_RANGES = 4_000_000;

    private FormatLimits() {}
}
