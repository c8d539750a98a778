package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.NamedMonth;
import io.sharerate.sheet.format.Cell;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.proposal.SheetHead;
import io.sharerate.sheet.text.NamedMonths;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Collects the months that a sheet is said to be for: by its file's name, by its own, and by the rows above its header. */
final class SheetMonths {
    private static final int LONGEST_TITLE = 300;

    private SheetMonths() {}

    /** Rows that say their own month are filtered by it, whatever their file is called. */
    static List<NamedMonth> of(String fileName, Sheet sheet, SheetHead head, YearMonth upload) throws IOException {
        if (!head.values(head.header().mapping().column(Field.MONTH)).isEmpty()) {
            return List.of();
        }
        Set<NamedMonth> named = new LinkedHashSet<>();
        BiConsumer<NamedMonth.Place, String> look = (place, text) -> NamedMonths.in(text, upload)
                .ifPresent(range -> named.add(new NamedMonth(place, range.first(), range.last())));
        look.accept(NamedMonth.Place.FILE_NAME, fileName);
        look.accept(NamedMonth.Place.SHEET_NAME, Objects.toString(sheet.name(), ""));
        if (head.header().row() > 1) {
            titles(sheet, head.header().row()).forEach(title -> look.accept(NamedMonth.Place.TITLE, title));
        }
        return List.copyOf(named);
    }

    private static List<String> titles(Sheet sheet, int headerRow) throws IOException {
        List<String> titles = new ArrayList<>();
        try (RowCursor rows = sheet.rows(false)) {
            while (rows.next() && rows.number() < headerRow) {
                String title = IntStream.range(0, Math.min(rows.width(), RowCursor.SHOWN_COLUMNS))
                        .mapToObj(rows::cell)
                        .filter(cell -> !cell.blank())
                        .map(SheetMonths::text)
                        .collect(Collectors.joining(" "));
                if (!title.isEmpty()) {
                    titles.add(Text.cut(title.replaceAll(" +", " "), LONGEST_TITLE));
                }
            }
        }
        return titles;
    }

    /** Excel makes a date of a month that is typed alone, and goes on showing it as a month. */
    private static String text(Cell cell) {
        LocalDate date = cell.kind() == Cell.Kind.NUMBER && cell.format().month() ? cell.date() : null;
        return date == null ? cell.shown() : date.getYear() + "년 " + date.getMonthValue() + "월";
    }
}
