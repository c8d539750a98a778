package io.sharerate.sheet.format;

import io.sharerate.sheet.text.CharSlice;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** One cell of the current row. It is reused for the next. */
public final class Cell {
    /** What a cell holds. Text of only blanks is {@code BLANK}. */
    public enum Kind {
        BLANK,
        TEXT,
        NUMBER,
        ERROR,
        /** A formula that was saved without its result. */
        NO_RESULT
    }

    private static final Kind[] KINDS = Kind.values();

    private final CharSlice text = new CharSlice();
    // Indexes rather than references, which the collector would have to track on every store.
    private int kind;
    private int style;
    private double number;
    private boolean struck;
    private final Styles styles;

    Cell(Styles styles) {
        this.styles = styles;
    }

    public Kind kind() {
        return KINDS[kind];
    }

    public boolean blank() {
        return kind == 0;
    }

    /** Whether it shows a value that is struck through, wholly or in part. */
    public boolean struck() {
        return struck && !blank();
    }

    /** The trimmed text of a text or error cell. */
    public CharSlice text() {
        return text;
    }

    public double number() {
        return number;
    }

    public CellFormat format() {
        return styles.format(style);
    }

    /** The day that the number stands for in its workbook's date system, or null if it is out of range. */
    public @Nullable LocalDate date() {
        return styles.date(number);
    }

    /** Roughly what Excel shows, but with all of a number's digits. */
    public String shown() {
        return switch (kind()) {
            case BLANK -> "";
            case TEXT, ERROR -> text.toString();
            case NO_RESULT -> "=";
            case NUMBER -> {
                LocalDate date = format().date() ? date() : null;
                yield date != null ? date.toString() : format().exact(number);
            }
        };
    }

    /** Exactly what Excel shows for a number. */
    public String formatted() {
        return styles.formatted(number, style);
    }

    @SuppressWarnings("EnumOrdinal")
    void become(Kind next) {
        kind = next.ordinal();
    }

    void setStyle(int index, boolean struckText) {
        style = index;
        struck = struckText || styles.struck(index);
    }

    /** For a row whose own style is struck through, which holds for the cells that have none. */
    void strikeIfUnstyled() {
        struck |= styles.isDefault(style);
    }

    void strike() {
        struck = true;
    }

    void setNumber(double value) {
        become(Kind.NUMBER);
        number = value;
    }

    void setDate(long epochDay) {
        setNumber(styles.serial(epochDay));
        style = format().date() ? style : Styles.DATE;
    }

    void trimText() {
        text.trim();
        become(text.isEmpty() ? Kind.BLANK : Kind.TEXT);
    }

    void copy(Cell other) {
        kind = other.kind;
        style = other.style;
        struck = other.struck;
        number = other.number;
        text.set(other.text);
    }
}
