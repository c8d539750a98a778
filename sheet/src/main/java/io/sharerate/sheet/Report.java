package io.sharerate.sheet;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * What reading an upload found.
 *
 * @param rows the data rows, including the filtered and the skipped
 * @param filtered the rows that do not apply in the month
 * @param skipped the rows that {@code skipInvalid} passed over
 * @param problems in file order, up to a limit; errors are kept before warnings
 * @param causes how often each cause occurred, including the problems past the limit
 * @param sheets the sheets that were read
 * @param layouts the fingerprints of those sheets' headers, each once
 * @param questions what a person must answer if the upload is rejected, and otherwise confirm
 */
public record Report(
        long rows,
        long filtered,
        long skipped,
        long errors,
        long warnings,
        List<Problem> problems,
        Map<Cause, Long> causes,
        List<ReadSheet> sheets,
        List<LeftOut> leftOut,
        List<String> layouts,
        List<Question> questions) {

    public static final Report EMPTY =
            new Report(0, 0, 0, 0, 0, List.of(), Map.of(), List.of(), List.of(), List.of(), List.of());

    public Report {
        // Here and below: release 0.1.0 stored reports without these.
        questions = Objects.requireNonNullElse(questions, List.of());
    }

    /** This report with the given questions. Errors that only trial readings found are added to its problems. */
    public Report asking(List<Question> all) {
        List<Problem> hidden = all.stream()
                .map(Question::problem)
                .filter(problem -> problem.severity() == Severity.ERROR
                        && questions.stream().noneMatch(seen -> seen.problem().equals(problem)))
                .toList();
        Map<Cause, Long> counts = new TreeMap<>(causes);
        hidden.forEach(problem -> counts.merge(problem.cause(), 1L, Long::sum));
        List<Problem> listed = Stream.concat(problems.stream(), hidden.stream()).toList();
        return new Report(
                rows,
                filtered,
                skipped,
                errors + hidden.size(),
                warnings,
                listed,
                counts,
                sheets,
                leftOut,
                layouts,
                all);
    }

    /** The problems that a parameter would settle. Release 0.1.0 stored no questions, so there it is one problem of each cause and value. */
    public List<Problem> open() {
        if (!questions.isEmpty()) {
            return questions.stream().map(Question::problem).toList();
        }
        Set<List<Object>> seen = new HashSet<>();
        return problems.stream()
                .filter(problem ->
                        problem.parameter() != null && seen.add(List.of(problem.cause(), problem.arguments())))
                .limit(40)
                .toList();
    }

    /** What the questions propose, all together. */
    public List<ReadParameter> proposal() {
        return questions.stream()
                .flatMap(question -> question.proposal().stream())
                .distinct()
                .toList();
    }

    /**
     * A sheet that was read.
     *
     * @param header the header's cells, from column A
     * @param fields from column letter to the name of the field that it filled
     * @param values from column letter to its first few different values
     * @param partners the codes of those whose rows it holds
     * @param settled the {@link Question#key keys} of what was not asked, because this upload settles it anyway
     * @param namedMonths those that its file's name, its own name or its titles say
     */
    public record ReadSheet(
            String file,
            @Nullable String sheet,
            int headerRow,
            List<String> header,
            Map<String, String> fields,
            Map<String, List<String>> values,
            @Nullable String layout,
            List<String> partners,
            List<String> settled,
            List<NamedMonth> namedMonths) {

        public ReadSheet {
            values = Objects.requireNonNullElse(values, Map.of());
            partners = Objects.requireNonNullElse(partners, List.of());
            settled = Objects.requireNonNullElse(settled, List.of());
            namedMonths = Objects.requireNonNullElse(namedMonths, List.of());
        }

        /** The columns that have a heading or a value. */
        public List<Column> columns() {
            return values.entrySet().stream()
                    .map(column -> {
                        int index = CellReference.convertColStringToIndex(column.getKey());
                        String heading = index < header.size() ? header.get(index) : "";
                        return new Column(column.getKey(), heading, fields.get(column.getKey()), column.getValue());
                    })
                    .filter(column ->
                            !column.heading().isEmpty() || !column.values().isEmpty())
                    .toList();
        }
    }

    /** A column, the name of the field that it filled, if any, and its first values. */
    public record Column(
            String letter, String heading, @Nullable String field, List<String> values) {}

    /**
     * Filled cells that were not read: a sheet, some of its rows or, if {@code column} gives a letter, a column.
     *
     * @param header the column's heading, or the filter that left the rows out
     * @param rows how many rows it takes, where that is known
     * @param firstRow the first of them
     */
    public record LeftOut(
            String file,
            @Nullable String sheet,
            @Nullable String column,
            @Nullable String header,
            Reason reason,
            @Nullable Long rows,
            @Nullable Integer firstRow) {

        public String message(Locale locale) {
            return Messages.format(locale, reason.name() + ".left", arguments());
        }

        /** What its message mentions. */
        public List<String> arguments() {
            return Stream.of(sheet != null ? sheet : file, column, header, rows, firstRow)
                    .map(part -> Objects.toString(part, ""))
                    .toList();
        }
    }

    /** Why cells were left out. */
    public enum Reason {
        HIDDEN_SHEET,
        OTHER_SHEET,
        NO_HEADER,
        UNKNOWN_COLUMN,
        IGNORED_COLUMN,
        OTHER_COLUMN_PREFERRED,
        ABOVE_HEADER,
        OUTSIDE_TABLE,
        TOTALS,
        NOTES,
        OTHER_MONTH,
        ROW_FILTER
    }
}
