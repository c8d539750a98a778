package io.sharerate.sheet;

import io.sharerate.model.Identifiers;
import io.sharerate.model.ReadOption;
import io.sharerate.model.RightType;
import io.sharerate.sheet.InvalidSettingException.Fault;
import io.sharerate.sheet.text.Text;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to read an upload's files, where they do not say so themselves.
 *
 * @param partner whose file it is
 * @param shareUnit one of {@link ReadOption#SHARE_UNIT}'s choices
 * @param dateOrder one of {@link ReadOption#DATE_ORDER}'s choices
 * @param sheet the name of the only sheet to read
 * @param columns from a {@link ColumnKeys column's key} to a {@link Field#column() field} or {@code ignore}
 * @param rights from a file's spelling, or {@link #NO_SPELLING}, to the name of a {@link RightType}
 * @param only from a column's key to the values of the only rows to read
 * @param skip from a column's key to the values of the rows to leave out
 */
public record ReadSettings(
        @Nullable String partner,
        boolean skipInvalid,
        @Nullable String shareUnit,
        @Nullable String dateOrder,
        @Nullable String encoding,
        @Nullable String sheet,
        Map<String, String> columns,
        Map<String, String> rights,
        Map<String, List<String>> only,
        Map<String, List<String>> skip) {

    public static final String IGNORE = "ignore";
    /** Under this key, {@code rights} has the right of the rows that name none. */
    public static final String NO_SPELLING = "";

    public static final ReadSettings DEFAULT = of(List.of());

    public ReadSettings {
        // Release 0.1.0 stored settings without these.
        only = Objects.requireNonNullElse(only, Map.of());
        skip = Objects.requireNonNullElse(skip, Map.of());
    }

    /**
     * The settings that an upload's parameters give.
     *
     * @throws InvalidSettingException naming the parameter that is wrong
     */
    public static ReadSettings of(List<ReadParameter> parameters) {
        Map<String, String> single = new HashMap<>();
        Map<String, String> columns = new HashMap<>();
        Map<String, String> rights = new HashMap<>();
        Map<String, List<String>> only = new HashMap<>();
        Map<String, List<String>> skip = new HashMap<>();
        for (ReadParameter given : parameters) {
            String value = given.value();
            switch (given.name()) {
                case "column" -> pair(ReadOption.COLUMN, value, value.lastIndexOf('='), columns::put);
                case "right" -> {
                    if (value.contains("=")) {
                        pair(ReadOption.RIGHT, value, value.lastIndexOf('='), rights::put);
                    } else {
                        rights.put(NO_SPELLING, value);
                    }
                }
                case "only", "skip" ->
                    pair(
                            ReadOption.valueOf(given.name().toUpperCase(Locale.ROOT)),
                            value,
                            value.indexOf('='),
                            (key, cell) -> (given.name().equals("only") ? only : skip)
                                    .computeIfAbsent(Text.clean(key), unused -> new ArrayList<>())
                                    .add(cell));
                default -> single.put(given.name(), value);
            }
        }
        return create(
                        option -> single.get(option.parameter()),
                        Boolean.parseBoolean(single.get("skipInvalid")),
                        columns,
                        rights,
                        only,
                        skip)
                .checked();
    }

    private static ReadSettings create(
            Function<ReadOption, @Nullable String> value,
            boolean skipInvalid,
            Map<String, String> columns,
            Map<String, String> rights,
            Map<String, List<String>> only,
            Map<String, List<String>> skip) {
        return new ReadSettings(
                value.apply(ReadOption.PARTNER),
                skipInvalid,
                value.apply(ReadOption.SHARE_UNIT),
                value.apply(ReadOption.DATE_ORDER),
                value.apply(ReadOption.ENCODING),
                value.apply(ReadOption.SHEET),
                columns,
                rights,
                only,
                skip);
    }

    /** The value of an option that is given at most once, or null. */
    public @Nullable String value(ReadOption option) {
        return switch (option) {
            case PARTNER -> partner;
            case SHARE_UNIT -> shareUnit;
            case DATE_ORDER -> dateOrder;
            case ENCODING -> encoding;
            case SHEET -> sheet;
            case COLUMN, RIGHT, ONLY, SKIP -> null;
        };
    }

    /**
     * These settings in canonical form.
     *
     * @throws InvalidSettingException naming the parameter that is wrong
     */
    public ReadSettings checked() {
        return create(
                this::checkedValue,
                skipInvalid,
                mapping(ReadOption.COLUMN, columns),
                mapping(ReadOption.RIGHT, rights),
                filters(only, Map.of()),
                filters(skip, Map.of()));
    }

    /** What an option's value, or the second half of its pair, can be. Empty if it takes any text. */
    public static List<String> choices(ReadOption option) {
        return switch (option) {
            case COLUMN ->
                Stream.concat(Arrays.stream(Field.values()).map(Field::column), Stream.of(IGNORE))
                        .toList();
            case RIGHT -> Arrays.stream(RightType.values()).map(Enum::name).toList();
            default -> option.choices();
        };
    }

    /** These settings, with what they leave unsaid taken from {@code earlier}. */
    public ReadSettings over(ReadSettings earlier) {
        return over(earlier, List.of());
    }

    /** The same for a sheet with these headings, which tell when a letter and a heading are one column. */
    public ReadSettings over(ReadSettings earlier, List<String> headings) {
        Map<String, String> earlierColumns = unsaid(earlier.columns, columns, headings);
        earlierColumns.entrySet().removeIf(column -> movesField(column.getKey(), column.getValue()));
        return create(
                option -> (value(option) != null ? this : earlier).value(option),
                skipInvalid,
                merged(earlierColumns, columns),
                merged(earlier.rights, rights),
                merged(unsaid(earlier.only, only, headings), only),
                filters(skip, earlier.skip));
    }

    public ReadSettings withPartner(String code) {
        return new ReadSettings(code, skipInvalid, shareUnit, dateOrder, encoding, sheet, columns, rights, only, skip);
    }

    /** As they are kept for a partner's next file. Passing over errors is decided for each upload. */
    public ReadSettings savedFor(String code) {
        return create(
                option -> option == ReadOption.PARTNER ? code : value(option), false, columns, rights, only, skip);
    }

    /** The character set that an {@code encoding} names. Java takes some of Windows' names for IBM's, or for subsets. */
    public static Charset charset(String encoding) {
        return Charset.forName(
                switch (encoding.toLowerCase(Locale.ROOT)) {
                    case "cp949", "euc-kr", "euckr", "ks_c_5601-1987" -> "x-windows-949";
                    case "cp932", "shift_jis", "shift-jis", "sjis" -> "windows-31j";
                    case "cp936", "gb2312" -> "x-mswin-936";
                    case "cp950" -> "x-windows-950";
                    case "cp874" -> "x-windows-874";
                    default -> encoding;
                });
    }

    private @Nullable String checkedValue(ReadOption option) {
        String value = cleaned(value(option));
        if (value == null) {
            return null;
        }
        if (option == ReadOption.PARTNER && value.codePointCount(0, value.length()) > Identifiers.MAX_PARTNER) {
            throw new InvalidSettingException(option, Fault.TOO_LONG, value);
        }
        if (option == ReadOption.ENCODING) {
            return checkedEncoding(value);
        }
        return option.choices().isEmpty() ? value : oneOf(option, value);
    }

    private static String checkedEncoding(String name) {
        try {
            charset(name);
        } catch (IllegalArgumentException e) {
            throw new InvalidSettingException(ReadOption.ENCODING, Fault.NO_CHARSET, name);
        }
        return name.toLowerCase(Locale.ROOT);
    }

    /** Whether these settings take the field from another column. Share 2 stands beside Share 1, and not for it. */
    private boolean movesField(String key, String field) {
        return !field.equals(IGNORE)
                && columns.entrySet().stream()
                        .anyMatch(own -> own.getValue().equals(field)
                                && !own.getKey().replaceAll("\\d", "").equals(key.replaceAll("\\d", "")));
    }

    /** The earlier entries for the columns that the later ones do not name. */
    private static <T> Map<String, T> unsaid(Map<String, T> earlier, Map<String, T> later, List<String> headings) {
        Set<Integer> said = new HashSet<>();
        later.keySet().forEach(key -> said.addAll(ColumnKeys.columns(headings, key)));
        Map<String, T> unsaid = new TreeMap<>(earlier);
        unsaid.keySet().removeIf(key -> {
            List<Integer> named = ColumnKeys.columns(headings, key);
            return !named.isEmpty() && said.containsAll(named);
        });
        return unsaid;
    }

    private static <T> Map<String, T> merged(Map<String, T> under, Map<String, T> over) {
        Map<String, T> both = new TreeMap<>(under);
        both.putAll(over);
        return both;
    }

    private static Map<String, List<String>> filters(Map<String, List<String>> some, Map<String, List<String>> more) {
        Map<String, List<String>> all = new TreeMap<>(more);
        some.forEach((key, values) -> all.put(
                key,
                Stream.concat(values.stream(), more.getOrDefault(key, List.of()).stream())
                        .map(Text::clean)
                        .distinct()
                        .sorted()
                        .toList()));
        return all;
    }

    private static void pair(ReadOption option, String value, int equals, BiConsumer<String, String> target) {
        if (equals < 1 || cleaned(value.substring(0, equals)) == null) {
            throw new InvalidSettingException(option, Fault.NO_PAIR, value);
        }
        target.accept(value.substring(0, equals), value.substring(equals + 1));
    }

    private static Map<String, String> mapping(ReadOption option, @Nullable Map<String, String> given) {
        SortedMap<String, String> mapping = new TreeMap<>();
        if (given != null) {
            given.forEach((from, to) -> {
                String value = oneOf(option, to);
                if (value != null) {
                    mapping.put(Text.clean(from), value);
                }
            });
        }
        return Collections.unmodifiableSortedMap(mapping);
    }

    private static @Nullable String oneOf(ReadOption option, @Nullable String given) {
        String value = cleaned(given);
        if (value == null) {
            return null;
        }
        return choices(option).stream()
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InvalidSettingException(option, Fault.NO_CHOICE, value));
    }

    private static @Nullable String cleaned(@Nullable String text) {
        String clean = text == null ? "" : Text.clean(text);
        return clean.isEmpty() ? null : clean;
    }
}
