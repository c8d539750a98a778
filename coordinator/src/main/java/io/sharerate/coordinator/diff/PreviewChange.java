package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.payload.RowReader;
import io.sharerate.model.payload.RowWriter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change of a preview, and how a page stores it. A side that lacks the split is null.
 *
 * @param titleIn where the title of {@code before} is to be looked up, if it lacks it. Planning reads no titles.
 */
public record PreviewChange(
        int n,
        String partner,
        String trackId,
        RightType right,
        SplitChange.Kind kind,
        @Nullable Snapshot titleIn,
        @Nullable Side before,
        @Nullable Side after) {

    /** The split on one side, with the ID of its stored lines or else its {@code newLines}. */
    public record Side(@Nullable String title, @Nullable Long linesId, List<Line> newLines) {}

    public Stream<Long> linesIds() {
        return Stream.concat(Stream.ofNullable(before), Stream.ofNullable(after))
                .flatMap(side -> Stream.ofNullable(side.linesId()));
    }

    /** With the title of {@code before}. */
    public PreviewChange titled(@Nullable String title) {
        Side was = Objects.requireNonNull(before);
        return new PreviewChange(
                n, partner, trackId, right, kind, null, new Side(title, was.linesId(), was.newLines()), after);
    }

    static void write(
            SplitChange change, SplitChange.Kind kind, @Nullable String snapshot, RowWriter changes, RowWriter lines) {
        changes.text(change.key().trackId()).text(change.key().right().name()).text(kind.name());
        if (change.before() == null) {
            changes.text(null).text(null);
        } else {
            changes.text(snapshot).number(change.before().linesId());
        }
        DesiredSplit after = change.after();
        if (after != null) {
            changes.text(after.title())
                    .text(Objects.toString(after.linesId(), null))
                    .number(after.lines().size());
            for (Line line : after.lines()) {
                lines.text(line.role())
                        .text(line.holder())
                        .text(line.holderName())
                        .number(line.share())
                        .date(line.start())
                        .date(line.end())
                        .endRow();
            }
        }
        changes.endRow();
    }

    /** Reads a page. With null for {@code lines} it leaves the new lines out, which are most of it. */
    public static List<PreviewChange> read(int first, String partner, byte[] changes, byte @Nullable [] lines) {
        Iterator<List<@Nullable String>> lineRows =
                lines == null ? null : RowReader.read(lines).iterator();
        Map<String, Snapshot> snapshots = new HashMap<>();
        List<PreviewChange> read = new ArrayList<>();
        for (List<@Nullable String> row : RowReader.read(changes)) {
            Side after = null;
            if (row.size() > 5) {
                List<Line> newLines = new ArrayList<>();
                for (int left = Integer.parseInt(field(row, 7)); lineRows != null && left > 0; left--) {
                    newLines.add(line(lineRows.next()));
                }
                after = new Side(row.get(5), id(row.get(6)), newLines);
            }
            read.add(new PreviewChange(
                    first + read.size(),
                    partner,
                    field(row, 0),
                    RightType.valueOf(field(row, 1)),
                    SplitChange.Kind.valueOf(field(row, 2)),
                    row.get(3) == null ? null : snapshots.computeIfAbsent(field(row, 3), Snapshot::parse),
                    row.get(4) == null ? null : new Side(null, id(row.get(4)), List.of()),
                    after));
        }
        return read;
    }

    private static Line line(List<@Nullable String> row) {
        return new Line(
                row.get(0),
                row.get(1),
                row.get(2),
                Integer.parseInt(field(row, 3)),
                date(row.get(4)),
                date(row.get(5)));
    }

    private static @Nullable Long id(@Nullable String text) {
        return text == null ? null : Long.valueOf(text);
    }

    private static @Nullable LocalDate date(@Nullable String text) {
        return text == null ? null : LocalDate.parse(text);
    }

    private static String field(List<@Nullable String> row, int n) {
        return Objects.requireNonNull(row.get(n));
    }
}
