package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.CellFormat;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.ProblemCollector;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.Dates;
import io.sharerate.sheet.text.DayRange;
import io.sharerate.sheet.text.TextCache;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's cells into dates, and learns from them whether day or month comes first. */
final class DateCellParser {
    // Without a date format, a number is taken for a date's serial only from 1954 to 2119, or as 9999-12-31.
    private static final int FIRST_SERIAL = 20_000;
    private static final int LAST_SERIAL = 80_000;
    private static final int OPEN_SERIAL = 2_958_465;
    private static final int REMEMBERED = 1 << 15;
    private static final int FIELDS = Field.values().length;

    // What programs write for no date: the zeros of their calendars, and 1970-01-01 as it falls in any zone.
    private static final long EARLIEST_END = LocalDate.of(1905, 1, 1).toEpochDay();
    private static final Pattern ZERO_DATE = Pattern.compile(
            "(?i)(?:0[-./0]*|0001-?01-?01|1900[-./]?0?1[-./]?0?0|0?[01][-./]0?[01][-./](?:1900|0001)|0?0-jan-(?:19)?00)(?:[ t].*)?");

    /** A date cell whose day and month could have been swapped. */
    private record Suspect(LocalDate date, CellFormat format) {}

    private final RowErrors errors;
    private final TextCache<Dates.Meanings> texts = new TextCache<>(Dates::parse);
    private final Set<Dates.Order> proven = EnumSet.noneOf(Dates.Order.class);
    private final Dates.@Nullable Order assumed;
    private final boolean mayAssume;
    private final boolean export;

    private final int[] serials = new int[REMEMBERED];
    private final DayRange[] serialDays = new DayRange[REMEMBERED];
    private boolean doubted;

    private final Map<Field, Suspect> suspects = new EnumMap<>(Field.class);
    /** The columns with a date cell that no swap could have made. */
    private final Set<Field> cleared = EnumSet.noneOf(Field.class);
    // The first text that is a date in only one order of day and month, and that order.
    private String provingText = "";
    private Dates.@Nullable Order textOrder;

    /** On a second reading, {@code assumed} is what the first one proved. */
    DateCellParser(RowErrors errors, Dates.@Nullable Order assumed, boolean again, boolean export) {
        this.export = export;
        this.errors = errors;
        this.assumed = assumed;
        this.mayAssume = !again;
    }

    /** Returns {@link DayRange#OPEN} for a blank cell, and for a bad one after adding its error. */
    DayRange read(Field field, Cell cell, PartnerContext sender) {
        DayRange days;
        if (cell.kind() == Cell.Kind.NUMBER) {
            days = number(field, cell, sender);
        } else if (cell.kind() == Cell.Kind.TEXT) {
            days = text(field, cell.text(), sender);
        } else {
            errors.unusable(field, cell);
            days = DayRange.OPEN;
        }
        if (field != Field.START_DATE && (days == null ? zero(cell) : placeholder(days))) {
            errors.add(field, Cause.PLACEHOLDER_DATE);
            return DayRange.OPEN;
        }
        if (days == null) {
            errors.add(field, Cause.BAD_DATE);
            return DayRange.OPEN;
        }
        return days;
    }

    /**
     * After the sheet's last row, reports what Excel does to dates of another country's order: 01/02/2026 becomes a date
     * cell with its day and month swapped, and 25/02/2026, which cannot be swapped, stays text.
     */
    void reportSwappedDates(SourceSheet source, ProblemCollector problems) {
        Header header = source.header();
        suspects.forEach((field, suspect) -> {
            if (textOrder != null
                    && !cleared.contains(field)
                    && suspect.format().order() != textOrder) {
                String[] arguments = {header.name(field), suspect.date().toString(), provingText};
                problems.add(
                        source.index(),
                        source.inHeader(Cause.SWAPPED_DATES, header.mapping().column(field), arguments));
            }
        });
    }

    private void checkForSwap(Field field, LocalDate date, CellFormat format) {
        if (date.getDayOfMonth() <= 12) {
            if (date.getDayOfMonth() != date.getMonthValue() && !format.month()) {
                suspects.putIfAbsent(field, new Suspect(date, format));
            }
        } else if (date.getYear() < 9999) {
            cleared.add(field);
        }
    }

    /** The one order that the dates so far allow. */
    Dates.@Nullable Order provenOrder() {
        return proven.size() == 1 ? proven.iterator().next() : null;
    }

    /** Whether some date was read, or refused, on evidence that the rest of the sheet overturned. */
    boolean needsReread() {
        return proven.size() > 1 || (doubted && proven.size() == 1);
    }

    private static boolean zero(Cell cell) {
        return cell.kind() == Cell.Kind.NUMBER
                ? cell.number() >= -1 && cell.number() < 1
                : ZERO_DATE.matcher(cell.text().toString()).matches();
    }

    private static boolean placeholder(DayRange days) {
        return days.last() < EARLIEST_END || days.first() == 0 || days.last() == -1;
    }

    private @Nullable DayRange text(Field field, CharSlice text, PartnerContext sender) {
        Dates.Meanings meanings = texts.get(text);
        if (meanings.dayInDoubt()) {
            errors.add(field, Cause.ZONED_TIME);
            return DayRange.OPEN;
        }
        DayRange days = choose(field, meanings, sender);
        if (meanings.certain() == null && days != null && textOrder == null) {
            DayRange dayFirst = meanings.byOrder().get(Dates.Order.DMY);
            DayRange monthFirst = meanings.byOrder().get(Dates.Order.MDY);
            if (days.equals(dayFirst) ? monthFirst == null : days.equals(monthFirst) && dayFirst == null) {
                provingText = text.toString();
                textOrder = monthFirst == null ? Dates.Order.DMY : Dates.Order.MDY;
            }
        }
        return days;
    }

    @SuppressWarnings("EnumOrdinal")
    private @Nullable DayRange number(Field field, Cell cell, PartnerContext sender) {
        double number = cell.number();
        CellFormat format = cell.format();
        int serial = (int) number;
        boolean usual = (serial >= FIRST_SERIAL && serial <= LAST_SERIAL) || serial == OPEN_SERIAL;
        if (usual && serial == number && !format.month()) {
            // Each column remembers for itself, since its dates are evidence of a swap in it alone.
            int key = serial * (FIELDS | 1) + field.ordinal();
            int slot = key % REMEMBERED;
            if (serials[slot] != key) {
                LocalDate date = Objects.requireNonNullElse(cell.date(), LocalDate.of(9999, 12, 31));
                checkForSwap(field, date, format);
                serials[slot] = key;
                serialDays[slot] = DayRange.of(date);
            }
            return serialDays[slot];
        }
        // A year or a month typed into a date cell, such as 2026 or 202603, shows as a day in 1905 or 2454.
        if (format.date()
                && serial == number
                && ((serial >= 1950 && serial < 2100) || (serial >= 1950_00 && serial < 2100_00))) {
            if (!export) {
                return null;
            }
            errors.excuse(field);
        }
        LocalDate date = usual || format.date() ? cell.date() : null;
        if (date == null) {
            // 2026.1 could be January or October.
            return serial == number ? choose(field, texts.get(CharSlice.of(Integer.toString(serial))), sender) : null;
        }
        checkForSwap(field, date, format);
        return format.month() && date.getDayOfMonth() == 1 ? DayRange.of(YearMonth.from(date)) : DayRange.of(date);
    }

    private @Nullable DayRange choose(Field field, Dates.Meanings meanings, PartnerContext sender) {
        Map<Dates.Order, DayRange> byOrder = meanings.byOrder();
        Dates.Order stated = sender.dateOrder();
        if (meanings.certain() != null || byOrder.isEmpty()) {
            return stated != null && byOrder.containsKey(stated) ? byOrder.get(stated) : meanings.certain();
        }
        if (stated != null && (meanings.shortYear() || stated != Dates.Order.YMD)) {
            return byOrder.get(stated);
        }
        if (!meanings.shortYear()) {
            if (byOrder.size() == 1) {
                proven.addAll(byOrder.keySet());
                return byOrder.values().iterator().next();
            }
            Dates.Order order = mayAssume ? provenOrder() : assumed;
            if (order != null) {
                return byOrder.get(order);
            }
            doubted = true;
        }
        errors.add(field, Cause.AMBIGUOUS_DATE);
        return DayRange.OPEN;
    }
}
