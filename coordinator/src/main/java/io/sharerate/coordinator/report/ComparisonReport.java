package io.sharerate.coordinator.report;

import static io.sharerate.coordinator.report.WordedWorkbook.heading;
import static io.sharerate.coordinator.request.Phrase.term;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.diff.SplitChange.Kind;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Identifiers;
import io.sharerate.sheet.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Compares any two revisions, of one month or of two. */
@Component
public class ComparisonReport {
    private static final List<Phrase> HOLDER_HEADER = List.of(
            heading(Field.PARTNER),
            heading(Field.HOLDER),
            heading(Field.HOLDER_NAME),
            term("column.gained", "gained"),
            term("column.lost", "lost"),
            term("column.raised", "raised"),
            term("column.lowered", "lowered"),
            term("column.reworded", "reworded"));

    /** The counts are of all splits that differ; {@code items} is one page of them. */
    public record ByTrack(
            Snapshot from, Snapshot to, long added, long changed, long removed, long total, List<Difference> items) {}

    /** One page of the holders for whom something differs. */
    public record ByHolder(Snapshot from, Snapshot to, long total, List<HolderChange> items) {}

    private final MonthRepository months;
    private final SplitRepository splits;
    private final AuditLog audit;
    private final Visibility visibility;

    ComparisonReport(MonthRepository months, SplitRepository splits, AuditLog audit, Visibility visibility) {
        this.months = months;
        this.splits = splits;
        this.audit = audit;
        this.visibility = visibility;
    }

    /** Each side is written {@code 2026-03} for the head, or {@code 2026-03@2}. */
    public SnapshotDiff sides(String from, String to, @Nullable String partner) {
        Snapshot before = parse(from);
        Snapshot after = parse(to);
        return new SnapshotDiff(before, after, visibility.partner(partner, List.of(before, after)));
    }

    public static boolean isByHolder(String by, @Nullable String holder) {
        if (!by.equals("track") && !by.equals("holder")) {
            throw new RefusedException(ErrorCode.BAD_GROUPING);
        }
        if (by.equals("track") && searched(holder) != null) {
            throw new RefusedException(ErrorCode.HOLDER_BY_TRACK);
        }
        return by.equals("holder");
    }

    public ByTrack byTrack(SnapshotDiff sides, Paging paging) {
        Cursor<Pair<StoredSplit>> differences = sides.differences(splits::read);
        Map<Kind, Long> counts = new EnumMap<>(Kind.class);
        List<Pair<StoredSplit>> page = new ArrayList<>();
        long total = 0;
        for (Pair<StoredSplit> pair = differences.next(); pair != null; pair = differences.next()) {
            counts.merge(Difference.kindOf(pair), 1L, Long::sum);
            if (total++ >= paging.skip() && page.size() < paging.take()) {
                page.add(pair);
            }
        }
        return new ByTrack(
                sides.from(),
                sides.to(),
                counts.getOrDefault(Kind.ADDED, 0L),
                counts.getOrDefault(Kind.CHANGED, 0L),
                counts.getOrDefault(Kind.REMOVED, 0L),
                total,
                splits.withLines(sides.from(), sides.to(), page).stream()
                        .map(Difference::of)
                        .toList());
    }

    /** Lists all holders, or those with this ID or this part of a name. */
    public ByHolder byHolder(SnapshotDiff sides, @Nullable String holder, Paging paging) {
        Page<HolderChange> page = paging.cut(holderChanges(sides, searched(holder)));
        return new ByHolder(sides.from(), sides.to(), page.total(), page.items());
    }

    private List<HolderChange> holderChanges(SnapshotDiff sides, @Nullable String holder) {
        HolderTally tally = new HolderTally(sides.from().month(), sides.to().month());
        splits.streamWithLines(sides.from(), sides.to(), sides.differencesInPay(splits::read))
                .forEach(tally::add);
        return tally.changes().stream()
                .filter(change -> holder == null || change.matches(holder))
                .toList();
    }

    private static @Nullable String searched(@Nullable String holder) {
        return UserText.optional("holder", holder, Identifiers.MAX_HOLDER_NAME);
    }

    public Download workbook(SnapshotDiff sides, String by, @Nullable String holder, Wording wording, String actor) {
        String searched = searched(holder);
        Download.Body body = isByHolder(by, holder)
                ? out -> writeByHolder(sides, searched, wording, out)
                : out -> writeByTrack(sides, wording, out);
        String name = "compare-" + sides.from().label() + "-" + sides.to().label() + "-by-" + by + ".xlsx";
        audit.record(
                actor,
                "compare.export",
                sides.to().month().toString(),
                new AuditDetail()
                        .with("file", name)
                        .with("fromMonth", sides.from().month())
                        .with("partner", sides.partner()));
        return new Download(name, Download.XLSX, body);
    }

    private void writeByTrack(SnapshotDiff sides, Wording wording, OutputStream out) throws IOException {
        ChangeSheet sheet = new ChangeSheet(out, wording, term("by.TRACK", "By track"));
        splits.streamWithLines(sides.from(), sides.to(), sides.differences(splits::read))
                .map(Difference::of)
                .forEach(sheet::add);
        sheet.finish();
    }

    private void writeByHolder(SnapshotDiff sides, @Nullable String holder, Wording wording, OutputStream out)
            throws IOException {
        WordedWorkbook book = new WordedWorkbook(out, wording, term("by.HOLDER", "By holder"), HOLDER_HEADER);
        for (HolderChange change : holderChanges(sides, holder)) {
            book.row(
                    change.partner(),
                    change.holder(),
                    change.holderName(),
                    change.gained(),
                    change.lost(),
                    change.raised(),
                    change.lowered(),
                    change.reworded());
        }
        book.finish();
    }

    /** From {@code 2026-03} for the head, or {@code 2026-03@2}. */
    Snapshot parse(String text) {
        String[] parts = text.strip().split("@", 2);
        if (parts.length == 2 && !parts[1].matches("[0-9]{1,9}")) {
            throw new RefusedException(ErrorCode.BAD_REVISION, text);
        }
        return months.snapshot(MonthParser.parse(parts[0]), parts.length == 2 ? Integer.valueOf(parts[1]) : null);
    }
}
