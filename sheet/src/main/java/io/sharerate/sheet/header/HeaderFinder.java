package io.sharerate.sheet.header;

import io.sharerate.model.Sha256;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Field;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.FormatLimits;
import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.value.ShareParser;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the header among a sheet's first rows, and the settings that were saved for it. */
public final class HeaderFinder {
    /** How many filled rows are searched. */
    public static final int DEPTH = 100;

    private static final Pattern UNIT = Pattern.compile("(?i).*(?:%|percent).*|-");

    private static final Pattern BLANKS = Pattern.compile("[\\s\\xA0]");

    private final ReadSettings own;
    private final PartnerDirectory directory;
    private final Charset charset;
    private final List<TextRow> rows;
    private final Map<Integer, Header> singles = new HashMap<>();

    /** {@code charset} is what the rows were decoded from: a layout is a hash of bytes, so it precedes decoding. */
    public HeaderFinder(ReadSettings own, PartnerDirectory directory, Charset charset, List<TextRow> rows) {
        this.own = own;
        this.directory = directory;
        this.charset = charset;
        this.rows = rows;
    }

    /** The first complete header, or else the row most like one; null for an empty sheet. */
    public @Nullable Header find() {
        Header likeliest = null;
        for (int i = 0; i < rows.size(); i++) {
            Header single = single(i);
            Header twoTiers = twoTiers(i, single);
            if (twoTiers != null) {
                return twoTiers;
            }
            if (single.complete()) {
                return startsWithData(single) ? withoutHeadings(single) : single;
            }
            if (likeliest == null || likeness(single) > likeness(likeliest)) {
                likeliest = single;
            }
        }
        return likeliest;
    }

    /** The encoding that was saved for any of the rows as a header. */
    public Optional<String> savedEncoding() {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> single(i).saved())
                .filter(Objects::nonNull)
                .findFirst()
                .map(ReadSettings::encoding);
    }

    private Header single(int index) {
        return singles.computeIfAbsent(
                index, i -> header(i, 1, rows.get(i).cells(), rows.get(i).cells()));
    }

    /** A header of two rows, such as 권리자 over 코드 and 명, if it says more than either row. */
    private @Nullable Header twoTiers(int index, Header top) {
        if (index + 1 == rows.size() || rows.get(index + 1).number() != top.row() + 1 || filled(top) < 2) {
            return null;
        }
        List<String> below = rows.get(index + 1).cells();
        if (below.stream().anyMatch(ShareParser::readable)) {
            return null;
        }
        Header both = joined(index, top.headings(), below);
        boolean better = top.complete()
                ? Header.cell(below, top.mapping().column(Field.TRACK_ID)).isEmpty()
                        && below.stream().flatMapToInt(String::chars).noneMatch(Character::isDigit)
                        && (fields(both) > fields(top)
                                || !both.mapping().ties().equals(top.mapping().ties())
                                || UNIT.matcher(Header.cell(below, top.mapping().column(Field.SHARE)))
                                        .matches())
                : fields(both) > fields(single(index + 1));
        return better && both.complete() ? both : null;
    }

    private Header joined(int index, List<String> top, List<String> below) {
        List<String> headings = new ArrayList<>();
        List<String> full = new ArrayList<>();
        String group = "";
        for (int column = 0; column < Math.max(top.size(), below.size()); column++) {
            String upper = Header.cell(top, column);
            String lower = Header.cell(below, column);
            group = upper.isEmpty() && !lower.isEmpty() ? group : upper;
            String both = (group + " " + lower).strip();
            full.add(both);
            headings.add(Stream.of(both, lower, group + " (" + lower + ")")
                    .filter(Headings::known)
                    .findFirst()
                    .orElse(both));
        }
        return header(index, 2, headings, full);
    }

    private Header header(int index, int tiers, List<String> headings, List<String> full) {
        String layout = layout(headings);
        ColumnMapping unsaved = mapping(headings, full, own, index + tiers);
        ReadSettings saved = headings.stream().anyMatch(ExportFormat::isMark)
                ? null
                : saved(layout, headings, full, unsaved, index + tiers);
        ReadSettings settings = saved == null ? own : own.over(saved, headings);
        List<TextRow> span = rows.subList(index, index + tiers);
        return new Header(
                span.get(0).number(),
                span.get(tiers - 1).number(),
                span.stream().map(TextRow::cells).toList(),
                headings,
                full,
                saved == null ? unsaved : mapping(headings, full, settings, index + tiers),
                layout,
                settings,
                saved);
    }

    /** The settings of the upload's partner, or else of the partner that the first row of data names. */
    private @Nullable ReadSettings saved(
            String layout, List<String> headings, List<String> full, ColumnMapping unsaved, int firstData) {
        if (own.partner() != null) {
            return savedBy(layout, own.partner());
        }
        ReadSettings sole = directory.savedSettings(layout, null);
        int column = (sole == null ? unsaved : mapping(headings, full, own.over(sole, headings), firstData))
                .column(Field.PARTNER);
        if (column < 0) {
            return sole;
        }
        return values(column, firstData)
                .findFirst()
                .map(spelling -> savedBy(layout, spelling))
                .orElse(null);
    }

    private ColumnMapping mapping(List<String> headings, List<String> full, ReadSettings settings, int firstData) {
        return ColumnMapping.of(
                headings,
                full,
                settings,
                column -> !confirmedUnread(headings, settings, column)
                        && values(column, firstData)
                                .anyMatch(value ->
                                        value.equalsIgnoreCase(own.partner()) || directory.partner(value) != null));
    }

    /** A Society column that was confirmed as unread stays so, even if a later file has a known partner in it. */
    private boolean confirmedUnread(List<String> headings, ReadSettings settings, int column) {
        String partner = settings.partner();
        return partner != null
                && directory
                        .confirmed(layout(headings), code(partner))
                        .contains(Question.key(Cause.UNREAD_COLUMN, ColumnMapping.letter(column)));
    }

    private Stream<String> values(int column, int firstData) {
        return rows.stream()
                .skip(firstData)
                .map(row -> Text.clean(Header.cell(row.cells(), column)))
                .filter(value -> !value.isEmpty());
    }

    private @Nullable ReadSettings savedBy(String layout, String spelling) {
        return directory.savedSettings(layout, code(spelling));
    }

    private String code(String spelling) {
        PartnerDirectory.KnownPartner known = directory.partner(spelling);
        return known == null ? spelling : known.code();
    }

    private String layout(List<String> headings) {
        Charset bytes =
                charset.name().matches("UTF-(16|32).*") || !charset.canEncode() ? StandardCharsets.UTF_8 : charset;
        // Blanks are left out, and so is byte A0, which is trimmed as one before decoding but not after.
        String raw = new String(String.join("\0", headings).getBytes(bytes), StandardCharsets.ISO_8859_1);
        return Sha256.hex(BLANKS.matcher(raw).replaceAll("")).substring(0, 32);
    }

    private static boolean startsWithData(Header header) {
        return header.mapping().byLetter().contains(Field.TRACK_ID)
                && ShareParser.readable(header.heading(Field.SHARE));
    }

    private static Header withoutHeadings(Header first) {
        ColumnMapping mapping = ColumnMapping.of(List.of(), List.of(), first.settings(), column -> false);
        return new Header(
                first.row(),
                first.row() - 1,
                List.of(),
                List.of(),
                List.of(),
                mapping,
                first.layout(),
                first.settings(),
                first.saved());
    }

    private static long likeness(Header header) {
        boolean required =
                header.mapping().has(Field.TRACK_ID) || header.mapping().has(Field.SHARE);
        return filled(header) + (required && filled(header) > 1 ? FormatLimits.COLUMNS : 0);
    }

    private static long filled(Header header) {
        return header.headings().stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static int fields(Header header) {
        return header.mapping().breadth();
    }
}
