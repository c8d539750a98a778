package io.sharerate.coordinator.console.page;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.Text;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an operator is shown to settle how a job's files are read.
 *
 * @param sheets the first sheet of each layout
 * @param rights the spellings of rights that are mapped or were not understood, each with its mapping or ""
 * @param asked the parameters that would settle one of the job's problems
 */
public record Settling(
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

    public static Settling of(List<FileSample> files, ReadSettings settings, Report report) {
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
        // One problem of each cause is enough to say what there is to settle.
        Map<Cause, Problem> open = new LinkedHashMap<>();
        report.problems().stream()
                .filter(problem -> problem.parameter() != null)
                .forEach(problem -> open.putIfAbsent(problem.cause(), problem));
        Set<String> asked = open.values().stream().map(Problem::parameter).collect(Collectors.toSet());
        return new Settling(sheets, List.copyOf(names), rights(settings, report), asked, List.copyOf(open.values()));
    }

    /** A letter would apply to every sheet, so among several layouts a column goes by its header where it can. */
    private static List<Column> columns(Sample.Sheet sheet, ReadSettings settings, boolean onlyLayout) {
        Map<String, Long> headers = sheet.columns().stream()
                .collect(Collectors.groupingBy(column -> Text.key(column.header()), Collectors.counting()));
        return sheet.columns().stream()
                .map(column -> {
                    String header = Text.key(column.header());
                    boolean byHeader = !onlyLayout && !header.isEmpty() && headers.getOrDefault(header, 0L) == 1;
                    String chosen = settings.columns().entrySet().stream()
                            .filter(given -> given.getKey().equals(column.letter())
                                    || Text.key(given.getKey()).equals(header))
                            .map(Map.Entry::getValue)
                            .findFirst()
                            .orElse("");
                    return new Column(column, byHeader ? column.header() : column.letter(), chosen);
                })
                .toList();
    }

    private static Map<String, String> rights(ReadSettings settings, Report report) {
        Map<String, String> rights = new LinkedHashMap<>(settings.rights());
        report.problems().stream()
                .filter(problem -> problem.cause() == Cause.BAD_RIGHT)
                .map(problem -> problem.arguments().get(1))
                .distinct()
                .limit(MOST_RIGHTS)
                .forEach(spelling -> rights.putIfAbsent(spelling, ""));
        return rights;
    }
}
