package io.sharerate.sheet.header;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.header.ColumnMapping.ColumnGroup;
import io.sharerate.sheet.header.Headings.Meaning;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.value.Keywords;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the columns of a row that holds several lines: one for each holder, or one for each right. */
final class ColumnGroupFinder {
    private static final int LONGEST_KEY = 40;
    private static final Set<Field> LINE = EnumSet.range(Field.ROLE, Field.END_DATE);
    private static final Meaning SHARE = new Meaning(Field.SHARE, 0);
    private static final Pattern NUMBERED = Pattern.compile("(\\D*?)(?:no|제)?(\\d{1,2})(?:st|nd|rd|th|번)?(\\D*)");
    private static final Pattern LETTERED = Pattern.compile("(?<=[\\s_가-힣])[A-J](?=[\\s_]|$)");
    private static final Pattern PARTY = Pattern.compile("(?:rights?)?holder|(?:song)?writer|composer|author|lyricist"
            + "|arranger|publisher|performer|producer|artist|payee|owner|participant|party|contributor"
            + "|collaborator|label"
            + "|권리자|저작자|실연자|작가|작곡[가자]?|작사[가자]?|편곡[가자]?|출판사|제작[사자]");
    private static final Pattern NAME = Pattern.compile("|s|name|email|명|이름|성명");
    private static final Pattern CODE = Pattern.compile("id|code|코드|번호");
    private static final Pattern PERCENT = Pattern.compile("(?s).*[%％].*");

    private static final List<String> SHARE_KEYS = Headings.keysOf(Field.SHARE);

    /** What sets a group apart: Writer 2 is the party "writer" and the number 2. Unnumbered is 0. */
    private record Label(String party, int number, @Nullable RightType right) {
        static final Label NONE = new Label("", 0, null);
    }

    private record Column(int index, Label label, Meaning meaning) {
        boolean isShare() {
            return meaning.field() == Field.SHARE;
        }
    }

    private ColumnGroupFinder() {}

    /**
     * Each group's own columns, or nothing unless every column of shares falls in a group.
     *
     * @param meanings what the headings mean by themselves, or by the operator's word
     */
    static List<ColumnGroup> find(
            SortedMap<Integer, String> headings, Map<Integer, Meaning> meanings, Map<String, String> rights) {
        // Most rows that are tried as a header are none, and the search is slow.
        if (meanings.values().stream().noneMatch(meaning -> meaning.field() == Field.SHARE)
                && headings.values().stream().noneMatch(heading -> mayHeadShares(heading, rights))) {
            return List.of();
        }
        List<ColumnGroup> byHolder = byHolder(headings, meanings);
        boolean rightColumn = meanings.values().stream().anyMatch(meaning -> meaning.field() == Field.RIGHT_TYPE);
        return !byHolder.isEmpty() || rightColumn ? byHolder : byRight(headings, meanings, rights);
    }

    private static boolean mayHeadShares(String heading, Map<String, String> rights) {
        String key = Text.key(heading);
        return PERCENT.matcher(heading).matches()
                || SHARE_KEYS.stream().anyMatch(key::contains)
                || Keywords.right(key, rights).isPresent();
    }

    private static List<ColumnGroup> byHolder(SortedMap<Integer, String> headings, Map<Integer, Meaning> meanings) {
        Map<String, Long> uses =
                headings.values().stream().collect(Collectors.groupingBy(heading -> heading, Collectors.counting()));
        Map<String, Integer> seen = new HashMap<>();
        List<Column> columns = new ArrayList<>();
        headings.forEach((index, heading) -> {
            // Holder, Share, Holder, Share are numbered by their order.
            int repeat = uses.getOrDefault(heading, 0L) > 1 ? seen.merge(heading, 1, Integer::sum) : 0;
            Column column = ofHolder(index, heading, repeat, meanings.get(index));
            if (column != null) {
                columns.add(column);
            }
        });
        Map<Label, List<Column>> groups = new LinkedHashMap<>();
        for (Column column : columns) {
            if (!column.label().equals(Label.NONE) || column.isShare()) {
                groups.computeIfAbsent(owner(column, columns), unused -> new ArrayList<>())
                        .add(column);
            }
        }
        groups.values().removeIf(group -> group.stream().noneMatch(Column::isShare));
        boolean several = groups.size() > 1 || groups.keySet().stream().anyMatch(label -> label.number() > 0);
        boolean held = groups.values().stream()
                .allMatch(group -> group.stream()
                        .anyMatch(column -> column.meaning().field().namesHolder()));
        boolean chosen = columns.stream()
                .anyMatch(column -> column.isShare()
                        && column.meaning().byHand()
                        && column.label().equals(Label.NONE));
        return several && held && !chosen ? groups(groups) : List.of();
    }

    private static @Nullable Column ofHolder(int index, String heading, int repeat, @Nullable Meaning known) {
        // Writer B is Writer 2.
        String key = Text.key(LETTERED.matcher(heading)
                .replaceFirst(letter -> Integer.toString(letter.group().charAt(0) - 'A' + 1)));
        Matcher numbered = NUMBERED.matcher(key);
        boolean hasNumber = key.length() <= LONGEST_KEY && numbered.matches();
        int number = hasNumber ? Integer.parseInt(numbered.group(2)) : repeat;
        String words = hasNumber ? numbered.group(1) + numbered.group(3) : key;
        Matcher party = PARTY.matcher(words);
        String name = party.lookingAt() ? party.group() : "";
        String rest = words.substring(name.length());
        Meaning meaning;
        if (known != null && known.byHand()) {
            meaning = known;
        } else if (name.isEmpty() && number == 0) {
            meaning = known;
        } else if (rest.isEmpty() && PERCENT.matcher(heading).matches()) {
            meaning = SHARE;
        } else if (Headings.ofKey(words) != null) {
            meaning = Headings.ofKey(words);
        } else if (!words.isEmpty() && NAME.matcher(rest).matches()) {
            meaning = new Meaning(Field.HOLDER_NAME, 0);
        } else if (CODE.matcher(rest).matches()) {
            meaning = new Meaning(Field.HOLDER, 0);
        } else {
            meaning = known != null ? known : Headings.ofKey(rest);
        }
        return meaning != null && LINE.contains(meaning.field())
                ? new Column(index, new Label(name, number, null), meaning)
                : null;
    }

    /** Share 2 belongs to the nearest party before it with that number, such as Writer 2, or else after it. */
    private static Label owner(Column column, List<Column> all) {
        if (!column.label().party().isEmpty()) {
            return column.label();
        }
        return all.stream()
                .filter(other -> !other.label().party().isEmpty()
                        && other.label().number() == column.label().number())
                .min(Comparator.comparing((Column other) -> other.index() > column.index())
                        .thenComparingInt(other -> Math.abs(other.index() - column.index())))
                .orElse(column)
                .label();
    }

    private static List<ColumnGroup> byRight(
            SortedMap<Integer, String> headings, Map<Integer, Meaning> meanings, Map<String, String> rights) {
        Map<Label, List<Column>> groups = new LinkedHashMap<>();
        for (Map.Entry<Integer, String> heading : headings.entrySet()) {
            Meaning known = meanings.get(heading.getKey());
            Column column = ofRight(heading.getKey(), heading.getValue(), known, rights);
            if (column != null) {
                groups.computeIfAbsent(column.label(), unused -> new ArrayList<>())
                        .add(column);
            } else if (known != null && known.field() == Field.SHARE) {
                return List.of();
            }
        }
        groups.values().removeIf(group -> group.stream().noneMatch(Column::isShare));
        // Alone, "Copyright" is more likely a notice, and a column that the operator chose is just the share.
        boolean plain = groups.size() == 1
                && groups.values().stream()
                        .flatMap(List::stream)
                        .filter(Column::isShare)
                        .anyMatch(share -> share.meaning().byHand()
                                || !Headings.shareLike(Objects.requireNonNull(headings.get(share.index()))));
        return plain ? List.of() : groups(groups);
    }

    private static @Nullable Column ofRight(
            int index, String heading, @Nullable Meaning known, Map<String, String> rights) {
        String key = Text.key(heading);
        if (key.isEmpty() || key.length() > LONGEST_KEY) {
            return null;
        }
        boolean byHand = known != null && known.byHand();
        if (known == null || byHand || PERCENT.matcher(heading).matches()) {
            Column whole = withRight(index, key, byHand ? known : SHARE, rights);
            if (whole != null) {
                return whole;
            }
        }
        for (int cut = 1; cut < key.length(); cut++) {
            List<String> halves = List.of(key.substring(0, cut), key.substring(cut));
            for (int half = 0; half < 2; half++) {
                Meaning meaning = Headings.ofKey(halves.get(half));
                Column column = meaning == null
                        ? null
                        : withRight(index, halves.get(1 - half), byHand ? known : meaning, rights);
                if (column != null) {
                    return column;
                }
            }
        }
        return null;
    }

    private static @Nullable Column withRight(
            int index, String word, @Nullable Meaning meaning, Map<String, String> rights) {
        if (meaning == null || !LINE.contains(meaning.field())) {
            return null;
        }
        return Keywords.right(word, rights)
                .filter(right -> right != RightType.ALL)
                .map(right -> new Column(index, new Label("", 0, right), meaning))
                .orElse(null);
    }

    /** Returns no groups if one has two columns of shares, since only an operator may choose between those. */
    private static List<ColumnGroup> groups(Map<Label, List<Column>> groups) {
        List<ColumnGroup> found = new ArrayList<>();
        for (Map.Entry<Label, List<Column>> group : groups.entrySet()) {
            if (hasRivalShares(group.getValue())) {
                return List.of();
            }
            Map<Field, Integer> own = new EnumMap<>(Field.class);
            group.getValue().stream()
                    .sorted(Comparator.comparingInt(column -> column.meaning().rank()))
                    .forEach(column -> own.putIfAbsent(column.meaning().field(), column.index()));
            found.add(new ColumnGroup(own, own.keySet(), group.getKey().right()));
        }
        return found;
    }

    private static boolean hasRivalShares(Collection<Column> group) {
        return group.stream().filter(Column::isShare).count() > 1;
    }
}
