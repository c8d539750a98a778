package io.sharerate.sheet.proposal;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.header.Qualifiers;
import io.sharerate.sheet.value.Keywords;
import io.sharerate.sheet.value.ShareParser;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses, from headings and values, which of a sheet's unread columns hold the fields that it lacks. */
final class ColumnProposals {
    private static final Pattern WORK = words("song|track|work|title|tune|recording|asset|곡|트랙|작품|음원|저작물");
    private static final Pattern ID = words("id\\b|code|number|\\bno\\b|\\bnr\\b|num\\b|key|#|iswc|코드|번호|아이디");
    private static final Pattern PERSON = words(
            "part(?:y|ies|icipant)|writer|composer|author|publisher|owner|payee|member"
                    + "|^(?:full )?name$|^이름$|holder|recipient|beneficiar|contributor|claimant|받는|수령|수취|권리자|작가|작곡|작사|성명|회원|소유자");
    private static final Pattern NOT_PERSON = words("role|type|indicator|status|affil|society|역할|구분|상태|소속");
    private static final Pattern CONTACT = words("mail|phone|address|bank|country|메일|연락처|주소|은행|국가");
    private static final Pattern PART_OF_NAME = words("(?:first|last|middle|given|family|sur)[ _]?name");
    private static final Pattern START = words("\\b(?:start|begin|from|commence)|시작|개시");
    private static final Pattern END = words("\\b(?:end\\b|until|terminat|expir)|종료|만료|해지");
    private static final Pattern DATE = words("\\d{6}|\\d+ *[-./년年] *\\w|\\d+ [a-z]{3}");
    private static final Pattern ROLE = words("role|capacity|역할");
    private static final Pattern CURRENT = words("new|revised|current|collect|after|변경 *후|변경(?! *전)|신규|수정|최종");
    /** Values such as W and P, which tell kinds of holders apart rather than holders. */
    private static final Pattern INITIALS = words("[a-z]{1,2}|writer|publisher");

    private static final Pattern CODE = Pattern.compile("(?=.*\\d)[\\w./-]+");

    private final SheetHead head;
    private final ColumnMapping mapping;
    private final SortedMap<Integer, Field> proposed = new TreeMap<>();
    private int track;

    ColumnProposals(SheetHead head) {
        this.head = head;
        this.mapping = head.header().mapping();
        track = mapping.column(Field.TRACK_ID);
        if (track < 0) {
            track = track().orElse(-1);
            propose(Stream.of(track).filter(column -> column >= 0).toList(), Field.TRACK_ID);
        }
        List<Integer> shares = mapping.has(Field.SHARE) ? List.of() : shares();
        boolean hasHolder = mapping.has(Field.HOLDER) || mapping.has(Field.HOLDER_NAME);
        List<Integer> holders =
                hasHolder ? List.of() : holder(shares).map(this::siblings).orElse(List.of());
        // Numbered columns go together or not at all: the first alone would lose the other holders.
        if (Math.max(1, shares.size()) == Math.max(1, holders.size())) {
            propose(shares, Field.SHARE);
            propose(holders, holders.stream().allMatch(this::holdsCodes) ? Field.HOLDER : Field.HOLDER_NAME);
        }
        if (mapping.groups().isEmpty() && shares.size() < 2 && has(Field.HOLDER) && !has(Field.HOLDER_NAME)) {
            // Not every holder has an IPI number, and those without would be lost.
            holder(shares)
                    .filter(column -> says(column, PERSON)
                            && !holdsCodes(column)
                            && !says(column, CONTACT)
                            && siblings(column).size() == 1)
                    .filter(column -> head.variety(track, column) >= head.variety(track, mapping.column(Field.HOLDER)))
                    .ifPresent(column -> proposed.put(column, Field.HOLDER_NAME));
        }
        proposeIfAlone(Field.TITLE, column -> Headings.titleLike(head.heading(column)));
        proposeIfAlone(Field.ROLE, column -> says(column, ROLE));
        proposeIfAlone(Field.START_DATE, column -> says(column, START) && all(column, ColumnProposals::isDate));
        proposeIfAlone(Field.END_DATE, column -> says(column, END) && all(column, ColumnProposals::isDate));
        if (mapping.groups().stream().allMatch(group -> group.right() == null)) {
            proposeIfAlone(Field.RIGHT_TYPE, column -> !says(column, PERSON) && all(column, ColumnProposals::isRight));
        }
    }

    /** From column to field. */
    SortedMap<Integer, Field> proposed() {
        return proposed;
    }

    int trackColumn() {
        return track;
    }

    /** Of several columns that could be the share, the one that alone makes most tracks whole. */
    Optional<Integer> chooseShare(List<Integer> rivals) {
        return rivals.stream()
                .filter(column -> mostlyWhole(List.of(column)) && !Qualifiers.notCurrent(head.heading(column)))
                .max(Comparator.comparing((Integer column) -> says(column, CURRENT))
                        .thenComparingLong(column -> whole(List.of(column))));
    }

    private Optional<Integer> track() {
        return best(column -> {
            String heading = head.heading(column);
            boolean codes = all(
                    column, value -> value.length() > 2 && CODE.matcher(value).matches());
            if (Headings.shareLike(heading) || says(column, PERSON) || !all(column, CODE.asMatchPredicate())) {
                return 0;
            }
            int words = (says(column, WORK) ? 2 : 0) + (says(column, ID) ? 1 : 0);
            boolean plausible = words == 3 || (codes && (words > 0 || !all(column, ShareParser::readable)));
            return plausible ? 1 + words + (codes ? 4 : 0) - (Headings.harmless(heading) ? 1 : 0) : 0;
        });
    }

    private List<Integer> shares() {
        List<Integer> numbers = unread().filter(
                        column -> all(column, ShareParser::readable) && !Headings.otherRate(head.heading(column)))
                .toList();
        List<Integer> headed = numbers.stream()
                .filter(column -> Headings.shareLike(head.heading(column)))
                .toList();
        List<Integer> candidates = headed.isEmpty()
                ? numbers.stream()
                        .filter(column -> !Headings.harmless(head.heading(column)))
                        .toList()
                : headed;
        if (candidates.stream().allMatch(column -> Qualifiers.notCurrent(head.heading(column)))) {
            return List.of();
        }
        List<Integer> numbered = siblings(candidates.get(0));
        if (numbered.containsAll(candidates) && (!headed.isEmpty() || mostlyWhole(numbered))) {
            return numbered;
        }
        return chooseShare(candidates).map(this::siblings).orElse(List.of());
    }

    /** The likeliest column of holders. They differ within a track, while the sender's name and a track's details do not. */
    private Optional<Integer> holder(List<Integer> shares) {
        int tracks = head.tracks(track).size();
        return best(column -> {
            if (shares.contains(column)
                    || says(column, NOT_PERSON)
                    || isPartOfName(column)
                    || all(column, INITIALS.asMatchPredicate())
                    || Headings.shareLike(head.heading(column))
                    || Headings.harmless(head.heading(column))) {
                return 0;
            }
            long variety = head.variety(track, column);
            boolean tellsRowsApart = variety > tracks && variety == head.data().size();
            if (says(column, PERSON)) {
                // A name says more than a code, which some holders lack.
                return 4 * variety + (holdsCodes(column) ? 1 : 2);
            }
            return tellsRowsApart && !all(column, ShareParser::readable) ? 4 * variety : 0;
        });
    }

    private boolean has(Field field) {
        return mapping.has(field) || proposed.containsValue(field);
    }

    /** Whether the heading is only a first or a last name, which alone would merge holders. */
    boolean isPartOfName(int column) {
        return says(column, PART_OF_NAME);
    }

    /** Whether the heading speaks of a person, as Publisher % does. */
    boolean namesPerson(int column) {
        return says(column, PERSON);
    }

    private static boolean isDate(String value) {
        return DATE.matcher(value).lookingAt();
    }

    private static boolean isRight(String value) {
        return Keywords.right(value, Map.of())
                .filter(right -> right != RightType.ALL)
                .isPresent();
    }

    private void proposeIfAlone(Field field, Predicate<Integer> fits) {
        List<Integer> columns = unread().filter(
                        column -> fits.test(column) && !says(column, ID) && !Headings.harmless(head.heading(column)))
                .toList();
        if (!mapping.has(field) && columns.size() == 1) {
            propose(columns, field);
        }
    }

    private void propose(List<Integer> columns, Field field) {
        columns.forEach(column -> proposed.put(column, field));
    }

    /** The columns whose headings differ from this one's only in a number. */
    private List<Integer> siblings(int column) {
        if (head.headless()) {
            return List.of(column);
        }
        String words = head.heading(column).replaceAll("\\d", "");
        return head.columns()
                .filter(other -> head.heading(other).replaceAll("\\d", "").equals(words))
                .boxed()
                .toList();
    }

    /** The first of the unread columns with the highest score above 0. */
    private Optional<Integer> best(ToLongFunction<Integer> score) {
        return unread().filter(column -> score.applyAsLong(column) > 0).max(Comparator.comparingLong(score));
    }

    private Stream<Integer> unread() {
        return head.columns()
                .boxed()
                .filter(column -> mapping.leftOut().get(column) == Report.Reason.UNKNOWN_COLUMN
                        && !proposed.containsKey(column)
                        && !head.values(column).isEmpty());
    }

    private boolean mostlyWhole(List<Integer> columns) {
        return 2 * whole(columns) > head.tracks(track).size();
    }

    private long whole(List<Integer> columns) {
        return head.tracks(track).stream()
                .filter(rows -> SheetHead.isWhole(rows, columns))
                .count();
    }

    private boolean holdsCodes(int column) {
        return says(column, ID) || all(column, CODE.asMatchPredicate());
    }

    /** Whether nine in ten values pass the test, since a total or a note may be among the rows. */
    private boolean all(int column, Predicate<String> test) {
        List<String> values = head.values(column);
        return 10 * values.stream().filter(test).count() >= 9L * values.size();
    }

    private boolean says(int column, Pattern words) {
        return words.matcher(head.heading(column)).find();
    }

    static Pattern words(String alternatives) {
        return Pattern.compile(alternatives, Pattern.CASE_INSENSITIVE);
    }
}
