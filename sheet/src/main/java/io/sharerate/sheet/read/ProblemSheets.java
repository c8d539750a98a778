package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Messages;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.write.ProblemWorkbook;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Knows the sheets of a {@link ProblemWorkbook} by their headings, which outlast editing and saving in any format. */
final class ProblemSheets {
    /** So many of a sheet's own headings, since a partner may have deleted some. */
    private static final int TELLING = 4;

    private static final List<List<String>> HEADINGS = Stream.of(Locale.ENGLISH, Locale.KOREAN)
            .flatMap(locale -> Stream.of(ProblemWorkbook.HEADINGS, ProblemWorkbook.SUMMARY_HEADINGS)
                    .map(keys -> keys.stream()
                            .map(key -> Messages.text(locale, "workbook." + key))
                            .toList()))
            .toList();

    private ProblemSheets() {}

    /** That workbook holds only the bad rows, so as rates it would remove all the good ones. */
    static void refuse(List<TextRow> head) {
        for (TextRow row : head) {
            if (HEADINGS.stream()
                    .anyMatch(own -> own.stream().filter(row.cells()::contains).count() >= TELLING)) {
                throw new FileRefusedException(Cause.PROBLEM_WORKBOOK);
            }
        }
    }
}
