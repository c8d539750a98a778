package io.sharerate.sheet.read;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.SplitRows;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.Sheet;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.header.ColumnMapping;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.split.ParsedRow;
import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.DayRange;
import io.sharerate.sheet.value.Isrc;
import java.io.IOException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Picks a stored split's rows out of an {@link UploadScan}. A row counts only if it gives exactly one of the split's lines, and
 * only if the other rows explain the rest. So an upload that is read differently today gives no rows rather than wrong ones.
 */
final class RowFinder {
    /** The cells of an answer, once as read and once as sent. */
    static final long BYTES = 2 * FileSampler.BYTES;

    private record Found(int source, int row) {}

    private final Split split;
    private final Set<RightType> rights;
    private final YearMonth month;
    private final CharSlice track;
    /** Release 0.1.0 stored an ISRC in its file's letter case. */
    private final CharSlice isrc;

    private final Map<Line, Integer> unmatched = new HashMap<>();
    private final List<Found> found = new ArrayList<>();
    private final Map<Integer, SheetFile> files = new HashMap<>();
    private @Nullable SheetFile file;
    private boolean contradicted;
    private int firstDay;
    private long bytesLeft = FileSampler.BYTES;

    /**
     * @param rights those that the split's rows may be read as
     * @param month the upload's
     */
    RowFinder(Split split, Set<RightType> rights, YearMonth month) {
        this.split = split;
        this.rights = rights;
        this.month = month;
        this.track = CharSlice.of(split.trackId());
        this.isrc = CharSlice.of(Isrc.normalize(split.trackId()));
    }

    /** Forgets an earlier pass. */
    void startPass() {
        found.clear();
        unmatched.clear();
        split.lines().forEach(line -> unmatched.merge(line, 1, Integer::sum));
        contradicted = false;
        firstDay = DayRange.OPEN_END;
    }

    void startFile(SheetFile next) {
        file = next;
    }

    void offer(String partner, RightType right, ParsedRow row, int number) {
        if (!(row.track.equals(track) || row.track.equals(isrc))
                || !rights.contains(right)
                || !partner.equals(split.partner())) {
            return;
        }
        Line line = new Line(
                text(row.role), text(row.holder), text(row.holderName), row.share, date(row.start), date(row.end));
        firstDay = Math.min(firstDay, row.start);
        if (unmatched.containsKey(line)) {
            unmatched.computeIfPresent(line, (same, count) -> count == 1 ? null : count - 1);
            found.add(new Found(row.source, number));
            files.put(row.source, Objects.requireNonNull(file));
        } else {
            // A later month drops the lines that have ended, and release 0.1.0 dropped those that start later.
            contradicted |= line.end() == null && !line.startsAfter(month.atEndOfMonth());
        }
    }

    /** Reads the rows once more for their cells, since the scan fills in what a row leaves to the one above. */
    SplitRows rows(List<SourceSheet> sources, ReadSettings settings, PartnerDirectory directory) throws IOException {
        LocalDate sentFrom = unmatched.isEmpty() ? null : date(firstDay);
        boolean whole = unmatched.keySet().stream().allMatch(line -> sentFrom != null && line.endsBefore(sentFrom));
        if (contradicted || !whole) {
            return SplitRows.NONE;
        }
        Map<Integer, NavigableSet<Integer>> numbers = new TreeMap<>();
        found.forEach(each -> numbers.computeIfAbsent(each.source(), unseen -> new TreeSet<>())
                .add(each.row()));
        List<SplitRows.SheetRows> sheets = new ArrayList<>();
        for (Map.Entry<Integer, NavigableSet<Integer>> wanted : numbers.entrySet()) {
            SourceSheet source = sources.get(wanted.getKey());
            try (OpenFile open = new OpenFile(Objects.requireNonNull(files.get(source.index())), settings, directory)) {
                Sheet sheet = open.sheets().stream()
                        .filter(each -> Objects.equals(each.name(), source.sheet()))
                        .findFirst()
                        .orElseThrow();
                List<SplitRows.SourceRow> rows = asWritten(sheet, wanted.getValue());
                sheets.add(
                        new SplitRows.SheetRows(source.file(), source.sheet(), columns(source.header(), rows), rows));
            }
        }
        return new SplitRows(sheets, sentFrom);
    }

    private List<SplitRows.SourceRow> asWritten(Sheet sheet, NavigableSet<Integer> numbers) throws IOException {
        List<SplitRows.SourceRow> rows = new ArrayList<>();
        try (RowCursor row = sheet.rows(true)) {
            while (!numbers.isEmpty() && row.next()) {
                if (numbers.remove(row.number())) {
                    List<String> cells = bytesLeft > 0 ? row.shown() : List.of();
                    bytesLeft -= FileSampler.bytes(cells);
                    rows.add(new SplitRows.SourceRow(row.number(), new ArrayList<>(cells)));
                }
            }
        }
        return rows;
    }

    private static List<Sample.Column> columns(Header header, List<SplitRows.SourceRow> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        Map<String, String> fields = header.mapping().fieldsByLetter();
        return IntStream.range(0, Math.max(width, header.fullHeadings().size()))
                .mapToObj(i -> new Sample.Column(
                        ColumnMapping.letter(i),
                        Header.cell(header.fullHeadings(), i),
                        fields.get(ColumnMapping.letter(i))))
                .toList();
    }

    private static @Nullable String text(CharSlice text) {
        return text.isEmpty() ? null : text.toString();
    }

    private static @Nullable LocalDate date(int day) {
        return day == DayRange.OPEN_START || day == DayRange.OPEN_END ? null : LocalDate.ofEpochDay(day);
    }
}
