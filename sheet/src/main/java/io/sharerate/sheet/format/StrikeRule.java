package io.sharerate.sheet.format;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;

/**
 * Conditional formatting that strikes cells through. A workbook stores the rule, and not which cells it strikes.
 *
 * @param cells the ranges that it covers, such as {@code A2:F9 A12:F20}
 * @param formula empty if the rule is of another kind
 */
public record StrikeRule(String cells, String formula) {
    /** A sheet's rules and ranges are each tried on every row, so no more than these are followed. */
    public static final int MOST_FOLLOWED = 64;

    /** One cell of the row, alone or compared with a constant: how clerks strike the rows of a status or a tick box. */
    private static final Pattern COMPARISON = Pattern.compile(
            "\\$(?<column>[A-Z]{1,3})(?<row>\\d{1,7})(?: *(?<operator>=|<>) *(?:\"(?<text>[^\"]*)\"|(?<value>TRUE|FALSE|\\d+)(?:\\(\\))?))?");

    /** Whether it covers one of the columns below the row. */
    public boolean covers(Collection<Integer> columns, int row) {
        return ranges().stream()
                .anyMatch(range -> range.getLastRow() >= row && columns.stream().anyMatch(range::containsColumn));
    }

    /** Whether it is a simple rule that tests one of the columns. */
    public boolean tests(Collection<Integer> columns) {
        Matcher comparison = COMPARISON.matcher(formula.strip());
        return comparison.matches() && columns.contains(tested(comparison));
    }

    /** What strikes those of a row's columns that the rule strikes, or nothing if only a spreadsheet could work that out. */
    public Optional<Consumer<RowCursor>> striker(Collection<Integer> columns) {
        List<CellRangeAddress> ranges = ranges();
        Matcher comparison = COMPARISON.matcher(formula.strip());
        // The formula is written for the top row of its ranges.
        int top = ranges.stream().mapToInt(CellRangeAddress::getFirstRow).min().orElse(0) + 1;
        if (!comparison.matches()
                || Integer.parseInt(comparison.group("row")) != top
                || ranges.size() > MOST_FOLLOWED) {
            return Optional.empty();
        }
        int tested = tested(comparison);
        Predicate<Cell> holds = condition(comparison);
        return Optional.of(row -> {
            if (holds.test(row.cell(tested))) {
                columns.stream()
                        .filter(column -> ranges.stream().anyMatch(range -> range.isInRange(row.number() - 1, column)))
                        .forEach(row::strike);
            }
        });
    }

    private static int tested(Matcher comparison) {
        return CellReference.convertColStringToIndex(comparison.group("column"));
    }

    private static Predicate<Cell> condition(Matcher comparison) {
        if (comparison.group("operator") == null) {
            return cell -> cell.kind() == Cell.Kind.NUMBER
                    ? cell.number() != 0
                    : cell.shown().equals("TRUE");
        }
        String text = comparison.group("text");
        String value = comparison.group("value");
        Predicate<Cell> equal = text == null
                ? cell -> equalsValue(cell, value)
                : cell -> cell.shown().equalsIgnoreCase(text.strip());
        return comparison.group("operator").equals("=") ? equal : equal.negate();
    }

    /** A spreadsheet takes a blank cell for 0 and for FALSE. */
    private static boolean equalsValue(Cell cell, String value) {
        String number = asNumber(value);
        if (cell.kind() == Cell.Kind.NUMBER) {
            return cell.number() == Double.parseDouble(number);
        }
        return number.equals(cell.blank() ? "0" : asNumber(cell.shown()));
    }

    /** LibreOffice saves a rule's TRUE as 1, while the tick boxes that it tests stay TRUE. */
    private static String asNumber(String value) {
        return value.equalsIgnoreCase("TRUE") ? "1" : value.equalsIgnoreCase("FALSE") ? "0" : value;
    }

    private List<CellRangeAddress> ranges() {
        try {
            return Stream.of(cells.strip().split(" +", -1))
                    .map(StrikeRule::range)
                    .toList();
        } catch (IllegalArgumentException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    /** {@code A:F} names no rows, and {@code 2:9} no columns. */
    private static CellRangeAddress range(String reference) {
        CellRangeAddress range = CellRangeAddress.valueOf(reference);
        return new CellRangeAddress(
                Math.max(0, range.getFirstRow()),
                range.getLastRow() < 0 ? Integer.MAX_VALUE : range.getLastRow(),
                Math.max(0, range.getFirstColumn()),
                range.getLastColumn() < 0 ? FormatLimits.COLUMNS : range.getLastColumn());
    }
}
