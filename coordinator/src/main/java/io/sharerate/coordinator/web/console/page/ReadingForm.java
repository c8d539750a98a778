package io.sharerate.coordinator.web.console.page;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Sample;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an operator is shown to settle how a job's files are read.
 *
 * @param settings the job's own, with the proposed answers filled in
 * @param sheets the first sheet of each layout
 * @param rights the spellings of rights that are mapped or were not understood, each with its mapping or ""
 * @param asked the parameters that would settle one of the job's problems
 */
public record ReadingForm(
        ReadSettings settings,
        boolean proposes,
        List<Sheet> sheets,
        List<String> sheetNames,
        Map<String, String> rights,
        Set<String> asked,
        List<Problem> problems) {
    private static final int MOST_RIGHTS = 40;

    public record Sheet(String file, Sample.Sheet sample, List<Column> columns) {}

    /**
     * A column and its mapping.
     *
     * @param key what the mapping calls it
     * @param chosen the field that the job's settings give it, or ""
     */
    public record Column(Sample.Column sample, String key, String chosen) {}

    public static ReadingForm of(List<FileSample> files, ReadSettings settings, Report report) {
        Map<Object, Sheet> byLayout = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        for (FileSample file : files) {
            for (Sample.Sheet sheet : file.sample().sheets()) {
                Stream.ofNullable(sheet.name()).forEach(names::add);
                if (!sheet.rows().isEmpty() && (!sheet.hidden() || Objects.equals(sheet.name(), settings.sheet()))) {
                    byLayout.putIfAbsent(
                            Objects.requireNonNullElse(sheet.layout(), sheet),
                            new Sheet(file.file(), sheet, List.of()));
                }
            }
        }
        List<Sheet> sheets = byLayout.values().stream()
                .map(sheet ->
                        new Sheet(sheet.file, sheet.sample, columns(sheet.sample, settings, byLayout.size() == 1)))
                .toList();
        List<Problem> open = report.open();
        Set<String> asked =
                open.stream().map(Problem::parameter).filter(Objects::nonNull).collect(Collectors.toSet());
        return new ReadingForm(
                settings,
                !report.proposal().isEmpty(),
                sheets,
                List.copyOf(names),
                rights(settings, open),
                asked,
                open);
    }

    /** A letter would apply to every sheet, so among several layouts a column goes by its header where it can. */
    private static List<Column> columns(Sample.Sheet sheet, ReadSettings settings, boolean onlyLayout) {
        List<String> headings =
                sheet.columns().stream().map(Sample.Column::header).toList();
        Map<Integer, Column> mapped = new HashMap<>();
        settings.columns().forEach((key, field) -> {
            List<Integer> named = ColumnKeys.columns(headings, key);
            named.stream().filter(index -> index < headings.size()).forEach(index -> {
                Sample.Column column = sheet.columns().get(index);
                mapped.put(index, new Column(column, named.size() == 1 ? key : column.letter(), field));
            });
        });
        return IntStream.range(0, headings.size())
                .mapToObj(index -> {
                    Sample.Column column = sheet.columns().get(index);
                    String key = onlyLayout ? column.letter() : ColumnKeys.of(headings, index);
                    return mapped.getOrDefault(index, new Column(column, key, ""));
                })
                .toList();
    }

    private static Map<String, String> rights(ReadSettings settings, List<Problem> open) {
        Map<String, String> rights = new LinkedHashMap<>(settings.rights());
        rights.remove(ReadSettings.NO_SPELLING);
        open.stream()
                .filter(problem -> problem.cause() == Cause.BAD_RIGHT)
                .map(problem -> problem.arguments().get(1))
                .distinct()
                .limit(MOST_RIGHTS)
                .forEach(spelling -> rights.putIfAbsent(spelling, ""));
        return rights;
    }
}
