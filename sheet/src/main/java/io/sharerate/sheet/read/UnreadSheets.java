package io.sharerate.sheet.read;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Messages;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.text.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file's filled sheets that were not read, though nobody said to leave them out. */
final class UnreadSheets {
    private static final Pattern DATE_PARTS =
            Pattern.compile("(?i)\\d|\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*");

    private final Map<String, Integer> alike = new HashMap<>();
    private final Map<String, String> namesByShape = new LinkedHashMap<>();

    /**
     * "March summary" is next month's "April summary", so a sheet is known by its name without dates. Its width counts
     * too, or a note that was confirmed could become a table unseen.
     */
    void add(String name, List<TextRow> head) {
        if (!isTemplateGuide(head.get(0).cells())) {
            int width = head.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
            String shape = Text.key(DATE_PARTS.matcher(name).replaceAll("")) + " " + width;
            namesByShape.put(shape + " " + alike.merge(shape, 1, Integer::sum), name);
        }
    }

    /** They are confirmed with the layout of the file's first sheet that was read. */
    void confirm(QuestionCollector questions, SourceSheet read, List<String> partners) {
        namesByShape.forEach((shape, name) -> {
            Problem problem =
                    new SourceSheet(read.index(), read.file(), name, read.header()).about(Cause.UNREAD_SHEET, -1, name);
            questions.confirm(read, problem, shape, List.of(), partners);
        });
    }

    private static boolean isTemplateGuide(List<String> headings) {
        return Stream.of(Locale.ENGLISH, Locale.KOREAN)
                .anyMatch(locale -> headings.equals(
                        List.of(Messages.text(locale, "template.column"), Messages.text(locale, "template.content"))));
    }
}
