package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills in what a row leaves to the row above: ditto marks, and the details that a track has on its first row only. */
final class FillDown {
    private static final Set<String> MARKS = Set.of("〃", "″", "\"", "”", "“", "''", "↑");
    private static final Set<String> WORDS = Set.of("상동", "同上", "위와같음", "ditto", "-do-", "sameasabove");
    private static final String FIRST_CHARS = "〃″\"”“'↑상同위dD-sS";
    private static final int LONGEST_DITTO = "same as above".length();

    private final int track;
    private final int title;
    private final int right;
    private final int partner;
    private final int holderName;
    private final int[] read;
    private final int[] holders;
    /** The title, and other columns that name the track. A row with one of its own is another track's. */
    private final int[] names;

    private final int[] details;
    private final int[] period;
    /** The period and the filters' columns belong to the track, unless some later row of a track fills them too. */
    private final int[] eitherWay;

    private final BitSet ofLines;
    final BitSet provedOfLines = new BitSet();
    /** The columns that took a value from above. */
    final BitSet filled = new BitSet();
    /** The columns that could have, but belong to lines. */
    final BitSet leftBlank = new BitSet();

    private int previous = -1;

    /** {@code ofLines} is what an earlier reading {@link #provedOfLines proved}. */
    FillDown(Header header, Collection<Integer> filtered, BitSet ofLines) {
        ColumnMapping mapping = header.mapping();
        this.ofLines = ofLines;
        track = mapping.column(Field.TRACK_ID);
        title = mapping.column(Field.TITLE);
        right = mapping.column(Field.RIGHT_TYPE);
        partner = mapping.column(Field.PARTNER);
        holderName = mapping.column(Field.HOLDER_NAME);
        read = array(Stream.concat(mapping.fields().keySet().stream(), filtered.stream()));
        holders = columns(mapping, Field::namesHolder);
        names = array(IntStream.range(0, header.headings().size())
                .filter(column -> column != track
                        && (column == title
                                || Headings.namesTrack(header.headings().get(column))
                                || (title < 0
                                        && Headings.titleLike(header.headings().get(column)))))
                .boxed());
        details = columns(
                mapping, List.of(Field.TRACK_ID, Field.PARTNER, Field.TITLE, Field.RIGHT_TYPE, Field.MONTH)::contains);
        period = columns(mapping, field -> field == Field.START_DATE || field == Field.END_DATE);
        eitherWay = array(Stream.concat(
                IntStream.of(period).boxed(),
                filtered.stream().filter(column -> !mapping.fields().containsKey(column))));
    }

    /** Returns false if the row has a ditto mark and no row to take it from. */
    boolean fill(RowCursor row) {
        boolean follows = row.number() == previous + 1;
        previous = row.number();
        boolean continues = follows && continues(row);
        boolean resolved = true;
        for (int column : read) {
            // A song may be called Ditto, and so may a band.
            if (isDitto(row.cell(column), column != holderName && (continues || column != title))) {
                if (follows && (continues || column != track)) {
                    take(row, column);
                } else {
                    resolved = false;
                }
            }
        }
        if (continues) {
            fillDetails(row);
        }
        if (!resolved) {
            previous = -1;
        }
        return resolved;
    }

    boolean hasDitto(RowCursor row) {
        return IntStream.of(read)
                .anyMatch(column -> isDitto(row.cell(column), column != holderName && column != title));
    }

    /** Whether a column was filled down that turned out to belong to lines. */
    boolean needsReread() {
        return filled.intersects(provedOfLines);
    }

    private boolean continues(RowCursor row) {
        Cell id = row.cell(track);
        // With its ID repeated, a row continues only if it would otherwise lose its right.
        boolean sameTrack =
                id.blank() || isDitto(id, true) || (omits(row, right) && omits(row, title) && repeats(row, track));
        return sameTrack
                && !row.above(track).blank()
                && IntStream.of(names)
                        .allMatch(column -> row.cell(column).blank()
                                || isDitto(row.cell(column), true)
                                || (column != title && repeats(row, column)))
                && (row.cell(partner).blank() || isDitto(row.cell(partner), true) || repeats(row, partner))
                && (!id.blank()
                        || IntStream.of(holders)
                                .anyMatch(column -> !row.cell(column).blank()));
    }

    private void fillDetails(RowCursor row) {
        for (int column : details) {
            if (omits(row, column)) {
                take(row, column);
            }
        }
        for (int column : eitherWay) {
            if (!row.cell(column).blank()) {
                provedOfLines.set(column);
                if (IntStream.of(period).anyMatch(date -> date == column)) {
                    IntStream.of(period).forEach(provedOfLines::set);
                }
            } else if (omits(row, column) && ofLines.get(column)) {
                leftBlank.set(column);
            } else if (omits(row, column)) {
                take(row, column);
            }
        }
    }

    private void take(RowCursor row, int column) {
        row.copyFromAbove(column);
        filled.set(column);
    }

    private static boolean omits(RowCursor row, int column) {
        return row.cell(column).blank() && !row.above(column).blank();
    }

    private static boolean repeats(RowCursor row, int column) {
        return row.cell(column).shown().equals(row.above(column).shown());
    }

    private static boolean isDitto(Cell cell, boolean orEnglish) {
        if (cell.kind() != Cell.Kind.TEXT || cell.text().length() > LONGEST_DITTO) {
            return false;
        }
        char last = cell.text().charAt(cell.text().length() - 1);
        if ((last >= '0' && last <= '9') || FIRST_CHARS.indexOf(cell.text().charAt(0)) < 0) {
            return false;
        }
        String text = cell.text().toString().replace(" ", "").toLowerCase(Locale.ROOT);
        return MARKS.contains(text) || (WORDS.contains(text) && (orEnglish || !text.equals("ditto")));
    }

    private static int[] columns(ColumnMapping mapping, Predicate<Field> which) {
        return array(mapping.fields().entrySet().stream()
                .filter(column -> which.test(column.getValue()))
                .map(column -> column.getKey()));
    }

    private static int[] array(Stream<Integer> columns) {
        return columns.distinct().mapToInt(column -> column).toArray();
    }
}
