package io.sharerate.sheet.proposal;

import static io.sharerate.sheet.proposal.ColumnProposals.words;

import io.sharerate.model.RightType;
import io.sharerate.sheet.ColumnKeys;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.header.Headings;
import io.sharerate.sheet.header.StatusColumns;
import io.sharerate.sheet.text.Dates;
import io.sharerate.sheet.text.DayRange;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.ss.util.CellReference;

/** The probable answers to the questions about one sheet. They are only ever shown to a person. */
public final class Proposals {
    private static final List<String> ENCODINGS = List.of("utf-8", "cp949", "cp932");
    private static final Pattern SOCIETY_OF_WORKS = words("\\b(?:ascap|bmi|sesac|mlc|komca)\\b");
    private static final Map<RightType, Pattern> RIGHTS = Map.of(
            RightType.COPYRIGHT,
            words("copyright|mech|performing|compos|publish|writer|wtr|lyric|\\bwork|iswc|" + SOCIETY_OF_WORKS.pattern()
                    + "|저작권|저작자|작곡|작사|편곡|작품"),
            RightType.PERFORMER,
            words("performer|vocal|musician|실연|가창|연주"),
            RightType.MASTER,
            words("master|\\brecording|phonogra|neighbou?r|인접|음반|제작|마스터|^음원$"));
    private static final Pattern PUBLISHER = words("pub|출판|퍼블리|^(?:E|AM|SE)$");
    private static final Pattern HOME =
            words("^(?:kr|kor|korea|south korea|한국|대한민국|국내|world|worldwide|ww|global|전 *세계)$");

    private final SheetHead head;
    private final ColumnMapping mapping;
    private final PartnerDirectory directory;
    private final ColumnProposals columns;

    public Proposals(SheetHead head, PartnerDirectory directory) {
        this.head = head;
        this.mapping = head.header().mapping();
        this.directory = directory;
        this.columns = new ColumnProposals(head);
    }

    /** The next of the encodings that partners use, after the one that failed. */
    public static List<ReadParameter> encodingAfter(String failed) {
        List<String> names = ENCODINGS.stream()
                .map(encoding -> ReadSettings.charset(encoding).name())
                .toList();
        return ENCODINGS.stream()
                .skip(names.indexOf(failed) + 1L)
                .limit(1)
                .map(encoding -> new ReadParameter("encoding", encoding))
                .toList();
    }

    /** The parameters that would probably settle the problem, if any. {@code values} are those of the problem's column, if it was not read. */
    public List<ReadParameter> settling(Problem problem, List<String> values) {
        int column = problem.column() == null ? -1 : CellReference.convertColStringToIndex(problem.column());
        return switch (problem.cause()) {
            case NO_HEADER, MISSING_COLUMN -> missingColumns();
            case AMBIGUOUS_COLUMN -> share(column);
            case NO_HOLDER_COLUMN -> proposed(Field::namesHolder);
            case UNREAD_COLUMN, UNHEADED_COLUMN -> unread(column, values);
            case NEW_VALUES -> filters(column, values);
            case HALVED -> List.of(new ReadParameter("shareUnit", "percent"));
            case NO_PARTNER -> partner();
            case OTHER_PARTNER, SOCIETIES ->
                Headings.weakPartner(head.heading(column)) ? List.of(column(column, ReadSettings.IGNORE)) : List.of();
            case NO_RIGHT -> rightOfSheet();
            case BAD_RIGHT ->
                right(problem.arguments().get(1), problem.arguments().get(1) + "=");
            case AMBIGUOUS_SHARES -> List.of(new ReadParameter("shareUnit", "fraction"));
            case TOTALS_200 -> namesPublishers() ? List.of(new ReadParameter("shareUnit", "of200")) : List.of();
            case AMBIGUOUS_DATE -> dateOrder(column, problem.arguments().get(1));
            case BLANK -> mapping.column(Field.SHARE) == column ? withoutShare(column) : List.of();
            default -> List.of();
        };
    }

    private List<ReadParameter> missingColumns() {
        List<ReadParameter> proposal = new ArrayList<>(proposed(field -> true));
        int partner = mapping.column(Field.PARTNER);
        if (Headings.weakPartner(head.heading(partner)) && variesWithinTracks(partner)) {
            proposal.add(column(partner, ReadSettings.IGNORE));
        }
        return proposal;
    }

    private List<ReadParameter> share(int rival) {
        List<Integer> rivals = mapping.ties().isEmpty()
                ? List.of(mapping.column(Field.SHARE), rival)
                : mapping.ties().getOrDefault(Field.SHARE, List.of());
        return columns.chooseShare(rivals).filter(unused -> rivals.contains(rival)).stream()
                .map(column -> column(column, Field.SHARE.column()))
                .toList();
    }

    private List<ReadParameter> unread(int column, List<String> values) {
        Field field = columns.proposed().get(column);
        if (field != null) {
            return List.of(column(column, field.column()));
        }
        String heading = head.heading(column);
        if (!StatusColumns.doubtful(heading, values).isEmpty()) {
            return filters(column, values);
        }
        // A second share may be filled next time, and a person's share is a further holder.
        boolean mayBeShare =
                Headings.shareLike(heading) && (!mapping.byHand().contains(Field.SHARE) || columns.namesPerson(column));
        if (mayBeShare
                || (columns.isPartOfName(column) && !mapping.has(Field.HOLDER) && !mapping.has(Field.HOLDER_NAME))) {
            return List.of();
        }
        boolean hasHolder = Stream.concat(mapping.columns().keySet().stream(), columns.proposed().values().stream())
                .anyMatch(Field::namesHolder);
        // Without a holder, any column may be it; a numbered one may be a further holder.
        return hasHolder && !heading.isEmpty() && heading.chars().noneMatch(Character::isDigit)
                ? List.of(column(column, ReadSettings.IGNORE))
                : List.of();
    }

    private List<ReadParameter> filters(int column, List<String> values) {
        String heading = head.heading(column);
        return StatusColumns.severalMarkets(heading, values)
                ? values.stream()
                        .filter(HOME.asPredicate())
                        .map(value -> filter("only", column, value))
                        .toList()
                : StatusColumns.ended(heading, values).stream()
                        .map(value -> filter("skip", column, value))
                        .toList();
    }

    /** The right that the sheet's words suggest. A society's catalog of works also lists recordings, so that word is ignored there. */
    private List<ReadParameter> rightOfSheet() {
        if (columns.proposed().containsValue(Field.RIGHT_TYPE)) {
            return proposed(Field.RIGHT_TYPE::equals);
        }
        String text = wholeSheet();
        return right(SOCIETY_OF_WORKS.matcher(text).find() ? text.replaceAll("(?i)recording", "") : text, "");
    }

    /** The one known partner that the file's name, titles or headings mention, or else a column of societies. */
    private List<ReadParameter> partner() {
        List<String> codes = Stream.of(wholeSheet().split("[^\\p{L}\\p{N}]+", -1))
                .map(directory::partner)
                .filter(Objects::nonNull)
                .map(PartnerDirectory.KnownPartner::code)
                .distinct()
                .toList();
        if (codes.size() == 1) {
            return List.of(new ReadParameter("partner", codes.get(0)));
        }
        return head.columns()
                .filter(column -> Headings.weakPartner(head.heading(column))
                        && head.values(column).size() == head.data().size()
                        && !variesWithinTracks(column))
                .limit(1)
                .mapToObj(column -> column(column, Field.PARTNER.column()))
                .toList();
    }

    private static List<ReadParameter> right(String text, String prefix) {
        List<RightType> named = RIGHTS.entrySet().stream()
                .filter(right -> right.getValue().matcher(text).find())
                .map(Map.Entry::getKey)
                .toList();
        return named.size() == 1 ? List.of(new ReadParameter("right", prefix + named.get(0))) : List.of();
    }

    /** The order that puts most dates on a month's first or last day. Failing that, Korean files put the year first. */
    private List<ReadParameter> dateOrder(int column, String example) {
        List<Map<Dates.Order, DayRange>> dates = Stream.concat(Stream.of(example), head.values(column).stream())
                .map(text -> Dates.parse(text).byOrder())
                .filter(orders -> !orders.isEmpty())
                .toList();
        Stream<Dates.Order> usual = example.contains("/")
                ? Stream.of(Dates.Order.YMD, Dates.Order.MDY, Dates.Order.DMY)
                : Stream.of(Dates.Order.YMD, Dates.Order.DMY, Dates.Order.MDY);
        Optional<Dates.Order> likeliest = usual.filter(
                        order -> dates.stream().allMatch(orders -> orders.containsKey(order)))
                .max(Comparator.comparingLong(order -> dates.stream()
                        .map(orders -> Objects.requireNonNull(orders.get(order)))
                        .map(days -> LocalDate.ofEpochDay(days.first()))
                        .filter(day -> day.getDayOfMonth() == 1 || day.getDayOfMonth() == day.lengthOfMonth())
                        .count()));
        return likeliest.stream()
                .map(order -> new ReadParameter("dateOrder", order.name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    /** A share that was forgotten must be mended, so blanks are skipped only if they are the rule or change no total. */
    private List<ReadParameter> withoutShare(int share) {
        var tracks = head.tracks(columns.trackColumn());
        List<List<List<String>>> withBlanks = tracks.stream()
                .filter(rows ->
                        rows.stream().anyMatch(row -> Header.cell(row, share).isEmpty()))
                .toList();
        boolean usual = withBlanks.size() > 2 && 2 * withBlanks.size() > tracks.size();
        boolean whole =
                !withBlanks.isEmpty() && withBlanks.stream().allMatch(rows -> SheetHead.isWhole(rows, List.of(share)));
        return mapping.groups().isEmpty() && (usual || whole) ? List.of(filter("skip", share, "")) : List.of();
    }

    /** Whether the sheet mentions publishers. If not, a total of 200 is more likely a new holder beside the old one. */
    private boolean namesPublishers() {
        return head.rows().stream().flatMap(row -> row.cells().stream()).anyMatch(PUBLISHER.asPredicate());
    }

    private boolean variesWithinTracks(int column) {
        return head.variety(columns.trackColumn(), column)
                > head.tracks(columns.trackColumn()).size();
    }

    /** The names, titles and headings, and the roles. */
    private String wholeSheet() {
        List<String> texts = new ArrayList<>(
                List.of(head.source().file(), Objects.toString(head.source().sheet(), "")));
        head.rows().stream()
                .filter(row -> row.number() <= head.header().lastRow())
                .forEach(row -> texts.addAll(row.cells()));
        texts.addAll(head.values(mapping.column(Field.ROLE)));
        return String.join(" ", texts);
    }

    private List<ReadParameter> proposed(Predicate<Field> which) {
        return columns.proposed().entrySet().stream()
                .filter(column -> which.test(column.getValue()))
                .map(column -> column(column.getKey(), column.getValue().column()))
                .toList();
    }

    private ReadParameter column(int column, String field) {
        return filter("column", column, field);
    }

    private ReadParameter filter(String name, int column, String value) {
        String key = head.headless()
                ? ColumnMapping.letter(column)
                : ColumnKeys.of(head.header().headings(), column);
        return new ReadParameter(name, key + "=" + value);
    }
}
