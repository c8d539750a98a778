package io.sharerate.sheet.row;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Export;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Text;
import io.sharerate.sheet.book.Cell;
import io.sharerate.sheet.book.CellFormat;
import io.sharerate.sheet.book.Span;
import io.sharerate.sheet.header.Header;

/** Turns cells into identifiers and names as they are stored. */
final class TextCells {
    private static final double EXACT_BELOW = 1e15;
    private static final int HYPHENATED_ISRC = "KR-A01-26-00001".length();
    /** For each character of a hyphenated ISRC: a letter, a letter or digit, a digit, or the hyphen. */
    private static final String ISRC = "AA-XXX-00-00000";

    private final Faults faults;
    private final boolean textFile;
    private final boolean export;
    private final boolean guarded;

    TextCells(Faults faults, boolean textFile, Header header) {
        this.faults = faults;
        this.textFile = textFile;
        this.export = header.export();
        this.guarded = header.guarded();
    }

    /** Sets {@code value}, which is empty for a blank cell; or adds a fault and answers false. */
    boolean read(Field field, Cell cell, int limit, Span value) {
        if (cell.blank()) {
            value.clear();
            return true;
        }
        boolean read = cell.kind() == Cell.Kind.TEXT
                ? text(field, cell.text(), value)
                : !faults.unusable(field, cell) && number(field, cell, value);
        if (read && ((value.length() <= limit && value.plain()) || normalize(field, limit, value))) {
            return true;
        }
        value.clear();
        return false;
    }

    /** Drops the hyphens of an ISRC. */
    static void joinIsrc(Span track) {
        if (track.length() != HYPHENATED_ISRC) {
            return;
        }
        for (int i = 0; i < HYPHENATED_ISRC; i++) {
            char c = track.charAt(i);
            char kind = c >= '0' && c <= '9' ? '0' : c < 0x80 && Character.isLetter(c) ? 'A' : c;
            if (ISRC.charAt(i) == 'X' ? kind != '0' && kind != 'A' : kind != ISRC.charAt(i)) {
                return;
            }
        }
        track.set(track.toString().replace("-", ""));
    }

    private boolean text(Field field, Span text, Span value) {
        value.set(text);
        char first = text.charAt(0);
        if (first > '9') {
            return true;
        }
        if (first == '\'' && guarded && Export.guarded(text.toString())) {
            value.set(text.toString().substring(1));
        } else if (text.length() > 4
                && Export.followsFirstDigit(text.charAt(1))
                && identifier(field)
                && (textFile || !export)
                && Export.lostDigits(text.toString())) {
            faults.add(field, Cause.LOST_DIGITS);
            return false;
        }
        return true;
    }

    private boolean number(Field field, Cell cell, Span value) {
        CellFormat format = cell.format();
        if (!identifier(field)) {
            value.set(Text.clean(
                    format.date() || format.percent() || format.fraction() || decimals(format)
                            ? cell.formatted()
                            : cell.shown()));
        } else if (format.date() && cell.date() != null) {
            faults.add(field, Cause.BECAME_DATE);
            return false;
        } else if (Math.abs(cell.number()) >= EXACT_BELOW) {
            faults.add(field, Cause.LOST_DIGITS);
            return false;
        } else {
            value.set(cell.shown());
        }
        return true;
    }

    /** A title such as 2.0 is a number whose last zero only its format shows. */
    private static boolean decimals(CellFormat format) {
        return format.code().contains(".0");
    }

    private boolean normalize(Field field, int limit, Span value) {
        String text = Text.clean(value.toString());
        if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            faults.add(field, Cause.BROKEN_TEXT);
            return false;
        }
        if (text.codePointCount(0, text.length()) > limit) {
            faults.add(field, Cause.TOO_LONG, limit);
            return false;
        }
        value.set(text);
        return true;
    }

    private static boolean identifier(Field field) {
        return field == Field.TRACK_ID || field == Field.HOLDER || field == Field.PARTNER;
    }
}
