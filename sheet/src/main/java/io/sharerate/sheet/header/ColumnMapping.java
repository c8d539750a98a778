package io.sharerate.sheet.header;

import io.sharerate.model.RightType;
import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.header.Headings.Meaning;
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
import java.util.function.IntPredicate;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;

/**
 * Which column fills which field. Columns count from 0.
 *
 * @param columns those of a row's first line
 * @param groups one for each line that a row holds, if it holds several or a heading names their right
 * @param ties for a field that no preference settles, the columns that could fill it
 * @param leftOut the columns that have a heading, or that the operator ignored, and fill no field
 * @param unused the keys of the operator's mapping that name no column
 * @param byHand the fields that the operator mapped
 * @param byLetter those of them that were mapped by a column's letter
 */
public record ColumnMapping(
        Map<Field, Integer> columns,
        List<ColumnGroup> groups,
        Map<Field, List<Integer>> ties,
        SortedMap<Integer, Report.Reason> leftOut,
        List<String> unused,
        Set<Field> byHand,
        Set<Field> byLetter) {

    /**
     * The columns of one of a row's lines, such as Writer 2 and Share 2.
     *
     * @param columns with those that all of the row's lines share
     * @param own the fields that have a column for this line alone
     * @param right the one that its headings name
     */
    public record ColumnGroup(
            Map<Field, Integer> columns,
            Set<Field> own,
            @Nullable RightType right) {}

    /** {@code holdsPartner} tells whether a column holds a known partner. */
    static ColumnMapping of(
            List<String> headings, List<String> fullHeadings, ReadSettings settings, IntPredicate holdsPartner) {
        ColumnMapping mapping = new ColumnMapping(
                new EnumMap<>(Field.class),
                new ArrayList<>(),
                new EnumMap<>(Field.class),
                new TreeMap<>(),
                new ArrayList<>(),
                EnumSet.noneOf(Field.class),
                EnumSet.noneOf(Field.class));
        SortedMap<Integer, Meaning> meanings = new TreeMap<>();
        for (int column = 0; column < headings.size(); column++) {
            String heading = headings.get(column);
            Meaning meaning = Headings.meaning(heading);
            if (meaning != null && (!Headings.weakPartner(heading) || holdsPartner.test(column))) {
                meanings.put(column, meaning);
            } else if (!heading.isEmpty() && !ExportFormat.isMark(heading)) {
                mapping.leftOut.put(column, Report.Reason.UNKNOWN_COLUMN);
            }
        }
        settings.columns().forEach((key, target) -> mapping.override(headings, key, target, meanings));
        SortedMap<Integer, String> candidates = new TreeMap<>();
        for (int column = 0; column < fullHeadings.size(); column++) {
            if (mapping.leftOut.get(column) != Report.Reason.IGNORED_COLUMN) {
                candidates.put(column, fullHeadings.get(column));
            }
        }
        List<ColumnGroup> own = ColumnGroupFinder.find(candidates, meanings, settings.rights());
        own.forEach(group -> meanings.keySet().removeAll(group.columns().values()));
        mapping.choose(meanings);
        mapping.unfold(own);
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

    /** Every column that is read, with its field. */
    public SortedMap<Integer, Field> fields() {
        SortedMap<Integer, Field> fields = new TreeMap<>();
        columns.forEach((field, column) -> fields.put(column, field));
        groups.forEach(group -> group.columns().forEach((field, column) -> fields.put(column, field)));
        return fields;
    }

    /** How many columns are read. */
    public int breadth() {
        return fields().size();
    }

    /** From column letter to field name. */
    public Map<String, String> fieldsByLetter() {
        Map<String, String> byLetter = new LinkedHashMap<>();
        fields().forEach((column, field) -> {
            if (!ties.containsKey(field)) {
                byLetter.put(letter(column), field.column());
            }
        });
        return byLetter;
    }

    /** A file that only removes splits needs no shares. */
    boolean complete() {
        return has(Field.TRACK_ID) && (has(Field.SHARE) || has(Field.ACTION));
    }

    ColumnMapping of(ColumnGroup group) {
        return new ColumnMapping(group.columns(), List.of(), ties, leftOut, unused, byHand, byLetter);
    }

    private void override(List<String> headings, String key, String target, Map<Integer, Meaning> meanings) {
        List<Integer> named = ColumnKeys.columns(headings, key);
        if (named.isEmpty()) {
            unused.add(key);
        }
        for (int column : named) {
            if (target.equals(ReadSettings.IGNORE)) {
                meanings.remove(column);
                leftOut.put(column, Report.Reason.IGNORED_COLUMN);
            } else {
                Field field = Field.valueOf(target.toUpperCase(Locale.ROOT));
                meanings.put(column, new Meaning(field, Meaning.BY_HAND));
                leftOut.remove(column);
                byHand.add(field);
                if (ColumnKeys.headed(headings, key).isEmpty()) {
                    byLetter.add(field);
                }
            }
        }
    }

    private void choose(SortedMap<Integer, Meaning> meanings) {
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

    /** Gives each group the columns that it shares with the others. */
    private void unfold(List<ColumnGroup> own) {
        if (own.isEmpty()) {
            return;
        }
        for (ColumnGroup group : own) {
            Map<Field, Integer> all = new EnumMap<>(columns);
            // One holder's code must not be joined to another's name.
            if (group.own().stream().anyMatch(Field::namesHolder)) {
                all.keySet().removeIf(Field::namesHolder);
            }
            all.putAll(group.columns());
            groups.add(new ColumnGroup(all, group.own(), group.right()));
        }
        columns.values().forEach(column -> leftOut.put(column, Report.Reason.OTHER_COLUMN_PREFERRED));
        columns.clear();
        columns.putAll(groups.get(0).columns());
        leftOut.keySet().removeAll(fields().keySet());
    }
}
