package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.CellFormat;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.Dates;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notices what Excel does to dates of another country's order: 01/02/2026 becomes a date cell with its day and month
 * swapped, and 25/02/2026, which cannot be swapped, stays text.
 */
final class SwappedDates {
    private static final int MONTHS = 12;

    private record Suspect(LocalDate date, CellFormat format) {}

    private final Map<Field, Suspect> suspects = new EnumMap<>(Field.class);

    /** The columns with a date cell that no swap could have made. */
    private final Set<Field> cleared = EnumSet.noneOf(Field.class);

    private Dates.@Nullable Order textOrder;
    private String text = "";

    void dateCell(Field field, LocalDate date, CellFormat format) {
        if (date.getDayOfMonth() <= MONTHS) {
            if (date.getDayOfMonth() != date.getMonthValue() && !format.month()) {
                suspects.putIfAbsent(field, new Suspect(date, format));
            }
        } else if (date.getYear() < 9999) {
            cleared.add(field);
        }
    }

    boolean needsText() {
        return textOrder == null;
    }

    /** A text that is a date in this order, and not with its day and month swapped. */
    void text(String written, Dates.Order order) {
        text = written;
        textOrder = order;
    }

    void report(SourceSheet source, ProblemCollector problems) {
        suspects.forEach((field, suspect) -> {
            if (textOrder != null
                    && !cleared.contains(field)
                    && suspect.format().order() != textOrder) {
                problems.add(
                        source.index(),
                        source.problem(
                                Cause.SWAPPED_DATES,
                                source.header().row(),
                                source.header().mapping().column(field),
                                List.of(
                                        source.header().name(field),
                                        suspect.date().toString(),
                                        text),
                                source.header().headings(),
                                List.of()));
            }
        });
    }
}
