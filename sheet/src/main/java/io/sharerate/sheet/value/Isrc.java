package io.sharerate.sheet.value;

import io.sharerate.sheet.text.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The spellings of an ISRC, which is stored as twelve capitals and digits. */
public final class Isrc {
    public static final int LENGTH = 12;

    private static final Pattern BARE = Pattern.compile("(?i)[a-z]{2}[a-z\\d]{3}\\d{7}");
    private static final Pattern HYPHENATED = Pattern.compile("(?i)[a-z]{2}-[a-z\\d]{3}-\\d\\d-\\d{5}");
    private static final Pattern HYPHENATED_START =
            Pattern.compile("[A-Z]{2}-[A-Z\\d]{3}-(?:\\d?|\\d\\d(?:-\\d{0,4})?)");
    private static final Pattern DECORATION = Pattern.compile("(?i)^isrc[: ]+|[-. \\p{Cf}]");

    /** A partner's own code can have an ISRC's shape, as track0000001 has. */
    private static final Pattern OWN_CODE =
            Pattern.compile("(?:TRACK|TRK|SONG|MUSIC|AUDIO|ALBUM|ASSET|ITEM).*|.{5}00.*");

    /** The countries, and the prefixes that agencies use besides. */
    private static final Set<String> PREFIXES = Stream.concat(
                    Stream.of(Locale.getISOCountries()),
                    Stream.of("BC BK BP BX CB CP DG FX GX KS QM QN QT QZ UK ZB ZZ".split(" ", -1)))
            .collect(Collectors.toUnmodifiableSet());

    private Isrc() {}

    /** For a text that is said to be an ISRC: as stored, or unchanged if it is none. */
    public static String normalize(String text) {
        String bare = DECORATION.matcher(ascii(text)).replaceAll("");
        return BARE.matcher(bare).matches() ? bare.toUpperCase(Locale.ROOT) : text;
    }

    /** For a track's code of any kind: as an ISRC is stored if it plainly is one, and otherwise unchanged. */
    public static String normalizeIfIsrc(String text) {
        String code = ascii(text).toUpperCase(Locale.ROOT);
        boolean isrc = HYPHENATED.matcher(code).matches()
                || (BARE.matcher(code).matches()
                        && PREFIXES.contains(code.substring(0, 2))
                        && !OWN_CODE.matcher(code).matches());
        return isrc ? code.replace("-", "") : text;
    }

    /** Without an ISRC's plain hyphens, and otherwise unchanged. No stored code has those. */
    public static String joined(String text) {
        return HYPHENATED.matcher(text).matches() ? text.replace("-", "") : text;
    }

    /** The codes under which a track that is written so may be stored, likeliest first. Version 0.1.0 kept an ISRC's letter case. */
    public static List<String> storedSpellings(String text) {
        String isrc = normalize(text);
        return BARE.matcher(isrc).matches()
                ? Stream.of(text, joined(text), isrc, isrc.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList()
                : List.of(text);
    }

    /** What the codes that start with this text, or hold it, may have in its place. */
    public static List<String> searchSpellings(String part) {
        String capitals = ascii(part).toUpperCase(Locale.ROOT);
        return Stream.of(
                        storedSpellings(part),
                        List.of(part.toUpperCase(Locale.ROOT)),
                        HYPHENATED_START.matcher(capitals).matches()
                                ? List.of(capitals.replace("-", ""))
                                : List.<String>of())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    static boolean is(String text) {
        return BARE.matcher(normalize(text)).matches();
    }

    private static String ascii(String text) {
        return Text.plainHyphens(Normalizer.normalize(text, Normalizer.Form.NFKC));
    }
}
