package io.sharerate.sheet;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an operator can say about a file that the file leaves open.
 *
 * @param partner the partner of rows that name none
 * @param shareUnit {@code percent} or {@code fraction}
 * @param dateOrder {@code dmy}, {@code mdy} or {@code ymd}
 * @param sheet the name of the only sheet to read
 * @param columns from header text or column letter to a {@link Field#column() field} or {@code ignore}
 * @param rights from a file's spelling to the name of a {@link RightType}
 */
public record ReadSettings(
        @Nullable String partner,
        boolean skipInvalid,
        @Nullable String shareUnit,
        @Nullable String dateOrder,
        @Nullable String encoding,
        @Nullable String sheet,
        Map<String, String> columns,
        Map<String, String> rights) {

    public static final String IGNORE = "ignore";
    public static final ReadSettings DEFAULT =
            new ReadSettings(null, false, null, null, null, null, Map.of(), Map.of()).checked();

    /**
     * These settings in canonical form.
     *
     * @throws IllegalArgumentException naming the parameter that is wrong
     */
    public ReadSettings checked() {
        List<String> fields = Stream.concat(Arrays.stream(Field.values()).map(Field::column), Stream.of(IGNORE))
                .toList();
        List<String> types = Arrays.stream(RightType.values()).map(Enum::name).toList();
        return new ReadSettings(
                checkedPartner(),
                skipInvalid,
                oneOf("shareUnit", shareUnit, List.of("percent", "fraction")),
                oneOf("dateOrder", dateOrder, List.of("dmy", "mdy", "ymd")),
                checkedEncoding(),
                cleaned(sheet),
                mapping("column", columns, fields),
                mapping("right", rights, types));
    }

    /** These settings, with what they leave unsaid taken from {@code saved}. */
    public ReadSettings over(ReadSettings saved) {
        return new ReadSettings(
                partner != null ? partner : saved.partner,
                skipInvalid,
                shareUnit != null ? shareUnit : saved.shareUnit,
                dateOrder != null ? dateOrder : saved.dateOrder,
                encoding != null ? encoding : saved.encoding,
                sheet != null ? sheet : saved.sheet,
                columns.isEmpty() ? saved.columns : columns,
                merged(saved.rights, rights));
    }

    /** The character set that an {@code encoding} names. Korean Windows' is meant by all of its usual names. */
    public static Charset charset(String encoding) {
        return Set.of("cp949", "euc-kr", "euckr").contains(encoding.toLowerCase(Locale.ROOT))
                ? Charset.forName("x-windows-949")
                : Charset.forName(encoding);
    }

    private @Nullable String checkedPartner() {
        String code = cleaned(partner);
        if (code != null && code.codePointCount(0, code.length()) > Identifiers.MAX_PARTNER) {
            throw new IllegalArgumentException("partner may have at most " + Identifiers.MAX_PARTNER + " characters");
        }
        return code;
    }

    private @Nullable String checkedEncoding() {
        String name = cleaned(encoding);
        if (name == null) {
            return null;
        }
        try {
            charset(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "encoding must name a character set such as utf-8 or cp949, not \"" + name + "\"", e);
        }
        return name.toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> merged(Map<String, String> under, Map<String, String> over) {
        Map<String, String> both = new TreeMap<>(under);
        both.putAll(over);
        return both;
    }

    private static Map<String, String> mapping(
            String parameter, @Nullable Map<String, String> given, List<String> allowed) {
        SortedMap<String, String> mapping = new TreeMap<>();
        if (given != null) {
            given.forEach((from, to) -> {
                String key = cleaned(from);
                String value = oneOf(parameter, to, allowed);
                if (key != null && value != null) {
                    mapping.put(key, value);
                }
            });
        }
        return Collections.unmodifiableSortedMap(mapping);
    }

    private static @Nullable String oneOf(String parameter, @Nullable String given, List<String> allowed) {
        String value = cleaned(given);
        if (value == null) {
            return null;
        }
        return allowed.stream()
                .filter(value::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        parameter + " must be one of " + String.join(", ", allowed) + ", not \"" + value + "\""));
    }

    private static @Nullable String cleaned(@Nullable String text) {
        String clean = text == null ? "" : Text.clean(text);
        return clean.isEmpty() ? null : clean;
    }
}
