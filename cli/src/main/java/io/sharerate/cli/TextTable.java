package io.sharerate.cli;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Prints JSON objects as aligned columns. */
final class TextTable {
    private static final int WIDEST_PADDING = 60;

    private final Map<String, Function<JsonNode, String>> columns = new LinkedHashMap<>();
    private boolean keepsEmptyColumns = true;

    /** Each column is a member's path, such as {@code splits/added}. Its heading is the last word in capitals. */
    static TextTable of(String... paths) {
        TextTable table = new TextTable();
        for (String path : paths) {
            table.and(heading(path), row -> text(row.at("/" + path)));
        }
        return table;
    }

    static String heading(String path) {
        return path.substring(path.lastIndexOf('/') + 1)
                .replaceAll("([A-Z]|[0-9]+)", "_$1")
                .toUpperCase(Locale.ROOT);
    }

    TextTable and(String heading, Function<JsonNode, String> cell) {
        columns.put(heading, cell);
        return this;
    }

    TextTable withoutEmptyColumns() {
        keepsEmptyColumns = false;
        return this;
    }

    /** Prints an array, or the items of a page and whether there are more. */
    void print(JsonNode answer) {
        JsonNode items = items(answer);
        if (!keepsEmptyColumns) {
            columns.values().removeIf(cell -> items.valueStream().map(cell).allMatch(String::isEmpty));
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.copyOf(columns.keySet()));
        for (JsonNode item : items) {
            rows.add(columns.values().stream().map(cell -> cell.apply(item)).toList());
        }
        if (!items.isEmpty()) {
            align(rows).forEach(Terminal::print);
        }
        printExtent(answer);
    }

    /** Prints the members of one object that have a value, each on a line. */
    static void printMembers(JsonNode object) {
        align(object.propertyStream()
                        .map(member -> List.of(member.getKey(), text(member.getValue())))
                        .filter(row -> !row.get(1).isEmpty())
                        .toList())
                .forEach(Terminal::print);
    }

    /** Says so if a list is empty, or only a part of what there is. */
    static void printExtent(JsonNode answer) {
        JsonNode items = items(answer);
        long total = answer.path("total").asLong(0);
        if (items.isEmpty()) {
            Terminal.print("None.");
        } else if (total > items.size()) {
            Terminal.print(String.format(Locale.ROOT, "(%,d of %,d)", items.size(), total));
        } else if (answer.path("more").asBoolean(false)) {
            Terminal.print("(there are more)");
        }
    }

    static List<String> align(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, i -> Math.max(widths[i], Math.min(WIDEST_PADDING, width(row.get(i)))));
        }
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i -> row.get(i) + " ".repeat(Math.max(0, widths[i] - width(row.get(i)))))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }

    /** Some members of an object, with spaces between. */
    static String words(JsonNode object, String... paths) {
        return Arrays.stream(paths)
                .map(path -> text(object.at("/" + path)))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(" "));
    }

    static String text(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(TextTable::text).collect(Collectors.joining(", "));
        }
        if (value.isObject()) {
            return value.propertyStream()
                    .filter(member -> !text(member.getValue()).isEmpty())
                    .map(member ->
                            (member.getValue().isObject() ? "" : member.getKey() + "=") + text(member.getValue()))
                    .collect(Collectors.joining(" "));
        }
        if (value.isFloatingPointNumber()) {
            return value.decimalValue().stripTrailingZeros().toPlainString();
        }
        return value.isNull() || value.isMissingNode() ? "" : value.asString();
    }

    private static JsonNode items(JsonNode answer) {
        return answer.isArray() ? answer : answer.path("items");
    }

    /** Korean, Chinese and Japanese letters take two cells of a terminal. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> switch (Character.UnicodeScript.of(c)) {
                    case HANGUL, HAN, HIRAGANA, KATAKANA -> 2;
                    default -> 1;
                })
                .sum();
    }
}
