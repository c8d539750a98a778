package io.sharerate.sheet.write;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An empty sheet for a partner to fill in, and a sheet that explains its columns. */
public final class TemplateWorkbook {
    private static final List<Field> FIELDS = List.copyOf(EnumSet.range(Field.PARTNER, Field.END_DATE));

    private TemplateWorkbook() {}

    public static void write(Locale locale, OutputStream out) throws IOException {
        Workbook workbook = Workbooks.create(out);
        List<String> headings =
                FIELDS.stream().map(field -> word(locale, field.column())).toList();
        Worksheet rates = Workbooks.sheet(workbook, word(locale, "rates"), headings);
        Worksheet guide = Workbooks.sheet(workbook, word(locale, "guide"), guideHeadings(locale));
        guide.width(1, 100);
        for (int i = 0; i < FIELDS.size(); i++) {
            // In a text column Excel leaves zeros, long numbers and 5/12 as they were typed.
            Field field = FIELDS.get(i);
            rates.style(i)
                    .format(field == Field.START_DATE || field == Field.END_DATE ? "yyyy-mm-dd" : "@")
                    .set();
            Workbooks.text(guide, i + 1, 0, headings.get(i));
            Workbooks.text(guide, i + 1, 1, word(locale, field.column() + ".help"));
        }
        workbook.finish();
    }

    /** Whether these are the headings of the sheet that explains the columns. */
    public static boolean isGuide(List<String> headings) {
        return Messages.LANGUAGES.stream().map(TemplateWorkbook::guideHeadings).anyMatch(headings::equals);
    }

    private static List<String> guideHeadings(Locale locale) {
        return List.of(word(locale, "column"), word(locale, "content"));
    }

    private static String word(Locale locale, String key) {
        return Messages.text(locale, "template." + key);
    }
}
