package io.sharerate.sheet.header;

import io.sharerate.sheet.Export;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/**
 * Which column fills which field. Columns count from 0.
 *
 * @param ties for a field that no preference settles, the columns that could fill it
 * @param unused the keys of the operator's mapping that name no column
 * @param byLetter the fields that the operator mapped by a column's letter
 */
public record Mapping(
        Map<Field, Integer> columns,
        Map<Field, List<Integer>> ties,
        SortedMap<Integer, Report.Reason> leftOut,
        List<String> unused,
        Set<Field> byLetter) {

    private static final int BY_HAND = -1;
    private static final int TWO_LETTER_COLUMNS = 52;

    static Mapping of(List<String> headings, Map<String, String> byHand) {
        Mapping mapping = new Mapping(
                new EnumMap<>(Field.class),
                new EnumMap<>(Field.class),
                new TreeMap<>(),
                new ArrayList<>(),
                EnumSet.noneOf(Field.class));
        SortedMap<Integer, Headings.Meaning> meanings = new TreeMap<>();
        for (int column = 0; column < headings.size(); column++) {
            Headings.Meaning meaning = Headings.meaning(headings.get(column));
            if (meaning != null) {
                meanings.put(column, meaning);
            } else if (!headings.get(column).isEmpty() && !Export.isMark(headings.get(column))) {
                mapping.leftOut.put(column, Report.Reason.UNKNOWN_COLUMN);
            }
        }
        byHand.forEach((key, target) -> mapping.override(headings, key, target, meanings));
        mapping.choose(meanings);
        return mapping;
    }

    public static String letter(int column) {
        return CellReference.convertNumToColString(column);
    }

    /** -1 if no column fills the field. */
    public int column(Field field) {
        return columns.getOrDefault(field, -1);
    }

    public boolean has(Field field) {
        return columns.containsKey(field);
    }

    /** A file that only removes splits needs no shares. */
    boolean complete() {
        return has(Field.TRACK_ID) && (has(Field.SHARE) || has(Field.ACTION));
    }

    /** From column letter to field name. */
    public Map<String, String> fieldsByLetter() {
        Map<String, String> fields = new LinkedHashMap<>();
        columns.entrySet().stream()
                .filter(entry -> !ties.containsKey(entry.getKey()))
                .sorted(Map.Entry.comparingByValue())
                .forEach(entry ->
                        fields.put(letter(entry.getValue()), entry.getKey().column()));
        return fields;
    }

    private void override(List<String> headings, String key, String target, Map<Integer, Headings.Meaning> meanings) {
        List<Integer> named = headed(headings, key);
        boolean lettered = named.isEmpty() && key.matches("[A-Za-z]{1,2}");
        if (lettered && CellReference.convertColStringToIndex(key) < Math.max(headings.size(), TWO_LETTER_COLUMNS)) {
            named = List.of(CellReference.convertColStringToIndex(key));
        }
        if (named.isEmpty()) {
            unused.add(key);
        }
        for (int column : named) {
            if (target.equals(ReadSettings.IGNORE)) {
                meanings.remove(column);
                leftOut.put(column, Report.Reason.IGNORED_COLUMN);
            } else {
                Field field = Field.valueOf(target.toUpperCase(Locale.ROOT));
                meanings.put(column, new Headings.Meaning(field, BY_HAND));
                leftOut.remove(column);
                if (lettered) {
                    byLetter.add(field);
                }
            }
        }
    }

    /** The columns with exactly this heading, or else with it in any case and punctuation. */
    private static List<Integer> headed(List<String> headings, String heading) {
        List<Integer> exact = where(headings, text -> Text.clean(text).equals(heading));
        String key = Text.key(heading);
        return !exact.isEmpty() || key.isEmpty()
                ? exact
                : where(headings, text -> Text.key(text).equals(key));
    }

    private static List<Integer> where(List<String> headings, Predicate<String> test) {
        return IntStream.range(0, headings.size())
                .filter(column -> test.test(headings.get(column)))
                .boxed()
                .toList();
    }

    private void choose(SortedMap<Integer, Headings.Meaning> meanings) {
        Map<Field, Integer> bestRanks = new EnumMap<>(Field.class);
        meanings.values().forEach(meaning -> bestRanks.merge(meaning.field(), meaning.rank(), Math::min));
        meanings.forEach((column, meaning) -> {
            if (!Objects.equals(bestRanks.get(meaning.field()), meaning.rank())) {
                leftOut.put(column, Report.Reason.OTHER_COLUMN_PREFERRED);
                return;
            }
            Integer first = columns.putIfAbsent(meaning.field(), column);
            if (first != null) {
                ties.computeIfAbsent(meaning.field(), unusedField -> new ArrayList<>(List.of(first)))
                        .add(column);
            }
        });
    }
}
