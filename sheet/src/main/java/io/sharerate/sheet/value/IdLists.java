package io.sharerate.sheet.value;

import io.sharerate.sheet.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a list of identifiers from one identifier or name that holds punctuation, as AB/12 and Lune, Ara do. */
public final class IdLists {
    /** Separators that hardly ever stand inside one code. */
    private static final Pattern LISTING =
            Pattern.compile("(?i)\\s*(?:[,;|&~\\r\\n\\t、·ㆍ\u119E・→]|->| [/+] | and | or | 및 )\\s*");

    /** Separators that may stand inside a code, and so count only between codes that look alike. */
    private static final Pattern ANY = Pattern.compile(LISTING.pattern() + "|[\\s/+()]+");

    private static final Pattern SURE_LISTING = Pattern.compile("[,;~\\s]");

    private static final Pattern CODE = Pattern.compile("[^\\s\\d]*\\d\\S*");

    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** Shorter numbers side by side are rather the groups of one code, as in 2026/0001. */
    private static final int SHORTEST_NUMBER = 6;

    private IdLists() {}

    public static boolean several(String written) {
        String text = Text.narrow(written);
        List<String> listed = parts(LISTING, text);
        if (listed.size() > 1 && listed.stream().allMatch(CODE.asMatchPredicate()) && ofOneKind(listed, text)) {
            return true;
        }
        List<String> parts = parts(ANY, text);
        return parts.size() > 1 && parts.stream().allMatch(part -> alike(part, parts.get(0)));
    }

    /** A bare number that is joined to a code with letters, as in P16/1&2, is a part of it. */
    private static boolean ofOneKind(List<String> codes, String text) {
        return SURE_LISTING.matcher(text).find()
                || codes.stream()
                                .map(code -> LETTER.matcher(code).find())
                                .distinct()
                                .count()
                        == 1;
    }

    private static List<String> parts(Pattern separator, String text) {
        return separator.splitAsStream(text).filter(part -> !part.isEmpty()).toList();
    }

    private static boolean alike(String one, String other) {
        if (!LETTER.matcher(one).find()) {
            return one.length() >= SHORTEST_NUMBER && other.length() >= SHORTEST_NUMBER && sameShape(one, other);
        }
        return sameShape(one, other) || (Isrc.is(one) && Isrc.is(other));
    }

    private static boolean sameShape(String one, String other) {
        return CODE.matcher(one).matches()
                && DIGITS.matcher(one)
                        .replaceAll("0")
                        .equals(DIGITS.matcher(other).replaceAll("0"));
    }
}
