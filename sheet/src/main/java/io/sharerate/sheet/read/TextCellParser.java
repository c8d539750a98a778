package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.CellFormat;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.text.TextCache;
import io.sharerate.sheet.value.IdLists;
import io.sharerate.sheet.value.Isrc;
import io.sharerate.sheet.value.NonCodes;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns cells into identifiers and names as they are stored. */
final class TextCellParser {
    private static final double EXACT_BELOW = 1e15;
    private static final int EXACT_DIGITS = 15;
    private static final Pattern TIMESTAMP = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d.*");

    /** Zero-width spaces and marks of direction, which come along with what is copied from a page or a chat. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\u2066-\\u2069\\uFEFF]");

    private final RowErrors errors;
    private final boolean textFile;
    private final boolean export;
    /** In an export, how another file's cells would be read. */
    private final @Nullable TextCellParser plain;

    private final CharSlice plainValue = new CharSlice();
    private final boolean guarded;
    private final boolean isrcColumn;
    private final TextCache<Boolean> lists = new TextCache<>(IdLists::several);

    /** The columns with codes such as 1.1, among which 1.0 is a code too and not a program's way of writing 1. */
    private final Set<Field> decimalCodes = EnumSet.noneOf(Field.class);

    private final Set<Field> shortened = EnumSet.noneOf(Field.class);

    /** On a second reading, {@code decimalCodes} is what the first one found. */
    TextCellParser(RowErrors errors, boolean textFile, Header header, Set<Field> decimalCodes) {
        this(errors, textFile, header, decimalCodes, header.export());
    }

    private TextCellParser(RowErrors errors, boolean textFile, Header header, Set<Field> decimalCodes, boolean export) {
        this.errors = errors;
        this.textFile = textFile;
        this.export = export;
        this.plain = export ? new TextCellParser(new RowErrors(), textFile, header, decimalCodes, false) : null;
        this.guarded = header.guarded();
        this.isrcColumn = Text.key(header.heading(Field.TRACK_ID)).contains("isrc");
        this.decimalCodes.addAll(decimalCodes);
    }

    /** Sets {@code value}, which is empty for a blank cell; or adds an error and returns false. */
    boolean read(Field field, Cell cell, int limit, CharSlice value) {
        if (cell.blank()) {
            value.clear();
            return true;
        }
        boolean read = cell.kind() == Cell.Kind.TEXT
                ? text(field, cell.text(), value)
                : !errors.unusable(field, cell) && number(field, cell, value);
        if (read && (identifier(field) ? code(field, cell, limit, value) : name(field, limit, value))) {
            if (plain != null && identifier(field) && !plain.readsAs(field, cell, limit, value)) {
                errors.excuse(field);
            }
            return true;
        }
        value.clear();
        return false;
    }

    private boolean readsAs(Field field, Cell cell, int limit, CharSlice value) {
        errors.clear();
        return read(field, cell, limit, plainValue) && plainValue.equals(value);
    }

    Set<Field> decimalCodes() {
        return decimalCodes;
    }

    /** Whether a code lost its .0 in a column that turned out to have decimal codes. */
    boolean needsReread() {
        return !Collections.disjoint(shortened, decimalCodes);
    }

    private boolean name(Field field, int limit, CharSlice value) {
        if (field == Field.HOLDER_NAME && !export && !value.isEmpty()) {
            if (NonCodes.remarkedName(value)) {
                return error(field, Cause.NOT_A_CODE);
            }
            if (NonCodes.nothing(value)) {
                value.clear();
            }
        }
        return fits(field, limit, value);
    }

    private boolean fits(Field field, int limit, CharSlice value) {
        return (value.length() <= limit && value.plain()) || normalize(field, limit, value);
    }

    /** An export's codes are as they were stored, perhaps by a version with other rules, and must stay so. */
    private boolean code(Field field, Cell cell, int limit, CharSlice value) {
        if (cell.kind() == Cell.Kind.TEXT && !cell.format().textMask().isEmpty()) {
            value.set(cell.format().identifier(value.toString()));
        }
        boolean simple = value.length() <= limit && simple(value);
        if (!simple && !(fits(field, limit, value) && (export || punctuated(field, value)))) {
            return false;
        }
        if (!export && !value.isEmpty() && !isCode(field, value)) {
            return false;
        }
        if (field == Field.TRACK_ID && mayRespellIsrc(value, simple)) {
            String track = value.toString();
            value.set(export ? Isrc.joined(track) : isrcColumn ? Isrc.normalize(track) : Isrc.normalizeIfIsrc(track));
        }
        return true;
    }

    /** A holder with no code goes by its name, and must not become one payee with all others that have a dash. */
    private boolean isCode(Field field, CharSlice value) {
        boolean nothing = NonCodes.nothing(value);
        if (nothing && field == Field.HOLDER) {
            value.clear();
            return true;
        }
        if (NonCodes.remarked(value) || (field == Field.TRACK_ID && (nothing || NonCodes.notYet(value)))) {
            return error(field, Cause.NOT_A_CODE);
        }
        return !NonCodes.date(value) || error(field, Cause.BECAME_DATE);
    }

    /** Nearly every code is of only these characters, and needs no closer look. */
    private static boolean simple(CharSlice code) {
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            boolean letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
            if (!((c >= '0' && c <= '9') || letter || c == '-' || c == '_' || (c >= '가' && c <= '힣'))) {
                return false;
            }
        }
        return true;
    }

    private boolean mayRespellIsrc(CharSlice track, boolean simple) {
        if (track.length() < Isrc.LENGTH || track.charAt(0) <= '9') {
            return false;
        }
        if (track.length() > Isrc.LENGTH) {
            return isrcColumn || (track.length() == Isrc.LENGTH + 3 && !Character.isLetterOrDigit(track.charAt(2)));
        }
        for (int i = 0; simple && i < Isrc.LENGTH; i++) {
            if (track.charAt(i) >= 'a') {
                return true;
            }
        }
        return !simple;
    }

    private boolean punctuated(Field field, CharSlice value) {
        if (value.charAt(0) == '=' && Text.quotedFormula(value.toString())) {
            value.set(Text.clean(value.toString().substring(2, value.length() - 1)));
        }
        if (!value.plain()) {
            value.set(Text.clean(INVISIBLE.matcher(value.toString()).replaceAll("")));
        }
        int digits = 0;
        int points = 0;
        boolean parted = false;
        boolean partedDigits = false;
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (Character.isDigit(c)) {
                digits++;
                partedDigits = parted;
            } else if (c == '.') {
                points++;
            } else if (c != '-' && c != '_' && (!Character.isLetter(c) || c == 'ㆍ')) {
                parted = digits > 0;
            }
        }
        if (points == 1 && digits == value.length() - 1) {
            return decimal(field, value);
        }
        if (!partedDigits) {
            return true;
        }
        if (value.charAt(0) <= '9' && TIMESTAMP.matcher(value.toString()).matches()) {
            return error(field, Cause.BECAME_DATE);
        }
        return !lists.get(value) || error(field, Cause.SEVERAL_IDS);
    }

    /** A program that holds a column of codes as floating-point numbers writes 3100451 as 3100451.0. */
    private boolean decimal(Field field, CharSlice value) {
        String code = value.toString();
        int point = code.indexOf('.');
        if (point == 0 || point == code.length() - 1) {
            return true;
        }
        if (code.chars().skip(point + 1).anyMatch(c -> c != '0')) {
            decimalCodes.add(field);
        } else if (point > EXACT_DIGITS) {
            return error(field, Cause.LOST_DIGITS);
        } else if (!decimalCodes.contains(field)) {
            shortened.add(field);
            value.set(code.substring(0, point));
        }
        return true;
    }

    private boolean error(Field field, Cause cause) {
        errors.add(field, cause);
        return false;
    }

    private boolean text(Field field, CharSlice text, CharSlice value) {
        value.set(text);
        char first = text.charAt(0);
        if (first > '9') {
            return true;
        }
        if (first == '\'' && guarded && ExportFormat.guarded(text.toString())) {
            value.set(text.toString().substring(1));
        } else if (text.length() > 4
                && ExportFormat.followsFirstDigit(text.charAt(1))
                && identifier(field)
                && (textFile || !export)
                && ExportFormat.lostDigits(text.toString())) {
            return error(field, Cause.LOST_DIGITS);
        }
        return true;
    }

    private boolean number(Field field, Cell cell, CharSlice value) {
        CellFormat format = cell.format();
        if (!identifier(field)) {
            value.set(Text.clean(
                    format.date() || format.percent() || format.fraction() || decimals(format)
                            ? cell.formatted()
                            : cell.shown()));
        } else if (format.date() && cell.date() != null) {
            return error(field, Cause.BECAME_DATE);
        } else if (Math.abs(cell.number()) >= EXACT_BELOW) {
            return error(field, Cause.LOST_DIGITS);
        } else {
            value.set(format.identifier(cell.number()));
        }
        return true;
    }

    /** A title such as 2.0 is a number whose last zero only its format shows. */
    private static boolean decimals(CellFormat format) {
        return format.code().contains(".0");
    }

    private boolean normalize(Field field, int limit, CharSlice value) {
        String text = Text.clean(value.toString());
        if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
            return error(field, Cause.BROKEN_TEXT);
        }
        if (text.codePointCount(0, text.length()) > limit) {
            errors.add(field, Cause.TOO_LONG, limit);
            return false;
        }
        value.set(text);
        return true;
    }

    private static boolean identifier(Field field) {
        return field == Field.TRACK_ID || field == Field.HOLDER || field == Field.PARTNER;
    }
}
