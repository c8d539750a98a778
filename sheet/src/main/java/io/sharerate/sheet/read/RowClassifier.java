package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.text.TextCache;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a sheet's rows of data from the rows that are there for people: blanks, totals, notes and repeated headers. */
final class RowClassifier {
    private static final Pattern TOTAL = Pattern.compile(
            "(?i)(?:.*[ (\\[<])?(?:[합소총누] *계|총 *합(?: *계)?|계|요약|(?:grand|sub)?[- ]?totals?|sum) *[)\\]>:]?(?: *\\(.*\\))?");
    /** The words that cannot be a title or a holder's name as well. */
    private static final Pattern ONLY_TOTAL = Pattern.compile("(?i)\\W*?(?:[합소총] *계|sub[- ]?total)[)\\]>:]?");

    private static final Pattern TOTAL_OF_CODE = Pattern.compile("(?i)\\S*\\d\\S* (?:[합소총]?계|요약|(?:sub[- ]?)?total)");

    private static final String LAST_OF_TOTAL = "계합약lLsSmM)]>:";
    private static final int LONGEST_LABEL = 100;

    private final Header header;
    private final int[] mapped;
    private final int partner;
    private final int track;
    private final int share;
    private final int title;
    private final int holder;
    private final int holderName;
    private final int start;
    private final int end;
    private final TextCache<Boolean> headings;

    RowClassifier(Header header) {
        this.header = header;
        ColumnMapping mapping = header.mapping();
        mapped = mapping.fields().keySet().stream().mapToInt(column -> column).toArray();
        partner = mapping.column(Field.PARTNER);
        track = mapping.column(Field.TRACK_ID);
        share = mapping.column(Field.SHARE);
        title = mapping.column(Field.TITLE);
        holder = mapping.column(Field.HOLDER);
        holderName = mapping.column(Field.HOLDER_NAME);
        start = mapping.column(Field.START_DATE);
        end = mapping.column(Field.END_DATE);
        headings = new TextCache<>(Headings::known);
    }

    /** Whether no field has a value. */
    boolean blank(RowCursor row) {
        for (int column : mapped) {
            if (!row.cell(column).blank()) {
                return false;
            }
        }
        return true;
    }

    /** A total has a word that says so, and names no holder and no period. */
    boolean total(RowCursor row) {
        Cell trackCell = row.cell(track);
        boolean holderless = empty(row, holder) || (namesNoTrack(trackCell) && sumsHolders(row));
        if (!(holderless && empty(row, start) && empty(row, end) && empty(row, holderName))) {
            return false;
        }
        if (!trackCell.blank() && says(trackCell, TOTAL)) {
            return empty(row, title) || says(trackCell, ONLY_TOTAL);
        }
        // A sum under every column of numbers also adds up the tracks' codes.
        if ((holder >= 0 || holderName >= 0)
                && empty(row, title)
                && isNumber(trackCell)
                && says(row.cell(partner), TOTAL)) {
            return true;
        }
        for (int column = 0; column < row.width(); column++) {
            boolean mayBeName = column == title && holder < 0 && holderName < 0;
            if (blankOrDash(trackCell)
                    ? says(row.cell(column), TOTAL)
                    : !mayBeName && says(row.cell(column), ONLY_TOTAL) && isMapped(column)) {
                return true;
            }
        }
        return false;
    }

    private static boolean namesNoTrack(Cell track) {
        return track.blank() || says(track, ONLY_TOTAL) || says(track, TOTAL_OF_CODE);
    }

    /** A sum under every column of numbers also adds up the holders' codes. */
    private boolean sumsHolders(RowCursor row) {
        return isNumber(row.cell(holder))
                && IntStream.range(0, row.width())
                        .anyMatch(column -> column != title && isMapped(column) && says(row.cell(column), TOTAL));
    }

    /** A note is a row of one cell, which reads as a remark rather than as a code. */
    boolean note(RowCursor row) {
        Cell only = null;
        for (int column = 0; column < row.width(); column++) {
            if (!row.cell(column).blank()) {
                if (only != null) {
                    return false;
                }
                only = row.cell(column);
            }
        }
        return only != null
                && only.kind() == Cell.Kind.TEXT
                && remark(only.text().toString(), only.equals(row.cell(track)));
    }

    /** Whether the row repeats a row of the header. */
    boolean repeatsHeader(RowCursor row) {
        for (List<String> tier : header.tiers()) {
            if (repeats(row, tier)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the row heads another table, whose columns differ. */
    boolean otherHeader(RowCursor row) {
        return wordy(row.cell(track))
                && wordy(row.cell(share))
                && headings.get(row.cell(share).text())
                && headings.get(row.cell(track).text());
    }

    private boolean repeats(RowCursor row, List<String> tier) {
        for (int column : mapped) {
            Cell cell = row.cell(column);
            String heading = Header.cell(tier, column);
            if (cell.text().length() != heading.length() && !cell.blank()) {
                return false;
            }
            if (!cell.shown().equals(heading)) {
                return false;
            }
        }
        return true;
    }

    /** No heading ends in a digit, and nearly every code does. */
    private static boolean wordy(Cell cell) {
        return cell.kind() == Cell.Kind.TEXT
                && !Character.isDigit(cell.text().charAt(cell.text().length() - 1));
    }

    private boolean isMapped(int column) {
        return Arrays.stream(mapped).anyMatch(other -> other == column);
    }

    // A line that holds a separator is more likely a row of data in the wrong dialect.
    private static boolean remark(String text, boolean mayBeTrack) {
        boolean marked = "※*#(<[`".indexOf(text.charAt(0)) >= 0;
        return marked
                || (text.split(" ", -1).length > (mayBeTrack ? 2 : 1)
                        && text.chars()
                                        .filter(c -> c == ',' || c == ';' || c == '\t')
                                        .count()
                                < 2);
    }

    private static boolean empty(RowCursor row, int column) {
        return blankOrDash(row.cell(column)) || says(row.cell(column), TOTAL);
    }

    private static boolean isNumber(Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER
                || (!cell.blank() && !Double.isNaN(cell.text().decimal()));
    }

    private static boolean blankOrDash(Cell cell) {
        return cell.blank()
                || (cell.kind() == Cell.Kind.TEXT
                        && cell.text().length() == 1
                        && cell.text().charAt(0) == '-');
    }

    private static boolean says(Cell cell, Pattern words) {
        CharSlice text = cell.text();
        if (cell.kind() != Cell.Kind.TEXT || text.length() > LONGEST_LABEL) {
            return false;
        }
        char last = text.charAt(text.length() - 1);
        return (!Text.plain(last) || LAST_OF_TOTAL.indexOf(last) >= 0)
                && words.matcher(Text.clean(text.toString())).matches();
    }
}
