package io.sharerate.coordinator.report;

import static io.sharerate.coordinator.report.WordedWorkbook.heading;
import static io.sharerate.coordinator.request.Phrase.term;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.report.HolderChange.Movement;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.Phrase;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.DailyTotals;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One holder's splits in a month, and what they gained and lost against another. */
@Component
public class HolderReport {
    private static final List<Phrase> HEADER = List.of(
            heading(Field.PARTNER),
            heading(Field.TRACK_ID),
            heading(Field.TITLE),
            heading(Field.RIGHT_TYPE),
            heading(Field.HOLDER),
            heading(Field.HOLDER_NAME),
            term("column.role", "roles"),
            term("column.averageShare", "share"),
            term("column.shareBefore", "share_before"),
            term("column.change", "change"));

    private static final long LINE_BYTES = 1_000;

    /**
     * What to list.
     *
     * @param holder the exact ID, or the name of a holder that has none
     * @param against a month or a revision, as {@code 2026-02} or {@code 2026-02@3}
     * @param change the only kind of split to list
     */
    public record Query(
            @Nullable String holder,
            @Nullable String partner,
            @Nullable Integer revision,
            @Nullable String against,
            @Nullable Movement change) {}

    /**
     * A split in which the holder has or had a line. A share is its average over the month's days.
     *
     * @param change null if nothing has changed, or nothing is compared
     * @param share null if the split was lost
     * @param lines the holder's own, and for a lost split those that it had
     */
    public record Holding(
            String partner,
            String trackId,
            @Nullable String title,
            RightType rightType,
            @Nullable Movement change,
            @Nullable BigDecimal share,
            @Nullable BigDecimal shareBefore,
            List<Share> lines) {}

    /**
     * One page of a holder's splits.
     *
     * @param splits how many the holder has in the month
     * @param total how many there are to list, the lost ones included
     */
    public record Holdings(
            YearMonth month,
            int revision,
            @Nullable Snapshot against,
            String holder,
            @Nullable String holderName,
            long splits,
            long gained,
            long lost,
            long raised,
            long lowered,
            long reworded,
            long total,
            List<Holding> items) {}

    private record Selection(
            String holder,
            @Nullable String partner,
            Snapshot snapshot,
            @Nullable Snapshot against,
            @Nullable Movement change) {
        boolean lists(Holding holding) {
            return change == null || change == holding.change();
        }
    }

    private final MonthRepository months;
    private final SplitRepository splits;
    private final Visibility visibility;
    private final ComparisonReport comparisons;
    private final AuditLog audit;

    HolderReport(
            MonthRepository months,
            SplitRepository splits,
            Visibility visibility,
            ComparisonReport comparisons,
            AuditLog audit) {
        this.months = months;
        this.splits = splits;
        this.visibility = visibility;
        this.comparisons = comparisons;
        this.audit = audit;
    }

    public Holdings list(YearMonth month, Query query, Paging paging) {
        Selection selection = select(month, query);
        Map<Movement, Long> counts = new EnumMap<>(Movement.class);
        List<Holding> page = new ArrayList<>();
        String name = null;
        long held = 0;
        long total = 0;
        Cursor<Holding> all = holdings(selection);
        for (Holding holding = all.next(); holding != null; holding = all.next()) {
            name = name != null ? name : holding.lines().get(0).holderName();
            held += holding.share() == null ? 0 : 1;
            if (holding.change() != null) {
                counts.merge(holding.change(), 1L, Long::sum);
            }
            if (selection.lists(holding) && total++ >= paging.skip() && page.size() < paging.take()) {
                Reservation.keep(LINE_BYTES * holding.lines().size());
                page.add(holding);
            }
        }
        return new Holdings(
                month,
                selection.snapshot().revision(),
                selection.against(),
                selection.holder(),
                name,
                held,
                counts.getOrDefault(Movement.GAINED, 0L),
                counts.getOrDefault(Movement.LOST, 0L),
                counts.getOrDefault(Movement.RAISED, 0L),
                counts.getOrDefault(Movement.LOWERED, 0L),
                counts.getOrDefault(Movement.REWORDED, 0L),
                total,
                page);
    }

    public Download workbook(YearMonth month, Query query, Wording wording, String actor) {
        Selection selection = select(month, query);
        Snapshot snapshot = selection.snapshot();
        audit.record(
                actor,
                "rates.export",
                month.toString(),
                new AuditDetail()
                        .with("revision", snapshot.revision())
                        .with("partner", selection.partner())
                        .with("holder", selection.holder())
                        .with("format", ".xlsx"));
        return new Download(
                "holder-" + snapshot.label() + "-" + Download.namePart(selection.holder()) + ".xlsx",
                Download.XLSX,
                out -> write(selection, wording, out));
    }

    private void write(Selection selection, Wording wording, OutputStream out) throws IOException {
        WordedWorkbook book = new WordedWorkbook(out, wording, term("column.holder", "Holder"), HEADER);
        holdings(selection).forEach(holding -> {
            if (selection.lists(holding)) {
                Share first = holding.lines().get(0);
                HolderChange.Movement change = holding.change();
                book.row(
                        holding.partner(),
                        holding.trackId(),
                        holding.title(),
                        holding.rightType(),
                        first.holder(),
                        first.holderName(),
                        holding.lines().stream()
                                .map(Share::role)
                                .filter(Objects::nonNull)
                                .distinct()
                                .collect(Collectors.joining(", ")),
                        holding.share(),
                        holding.shareBefore(),
                        change == null ? null : term("movement." + change, change.name()));
            }
        });
        book.finish();
    }

    private Selection select(YearMonth month, Query query) {
        String holder = UserText.required("holder", query.holder(), Identifiers.MAX_HOLDER_NAME);
        String against = query.against();
        Snapshot now = months.snapshot(month, query.revision());
        Snapshot before = against == null || against.isBlank() ? null : comparisons.parse(against);
        return new Selection(
                holder,
                visibility.partner(query.partner(), before == null ? List.of(now) : List.of(now, before)),
                now,
                before,
                query.change());
    }

    private Cursor<Holding> holdings(Selection selection) {
        Snapshot to = selection.snapshot();
        Snapshot from = Objects.requireNonNullElse(selection.against(), new Snapshot(to.month(), 0));
        var pairs = new SnapshotDiff(from, to, selection.partner())
                .pairs(query -> splits.read(query.heldBy(selection.holder())));
        return splits.streamWithLines(from, to, pairs).flatMap(pair -> {
            List<Line> before = own(pair.before(), from.month(), selection.holder());
            List<Line> after = own(pair.after(), to.month(), selection.holder());
            if (before.isEmpty() && after.isEmpty()) {
                return Cursor.empty();
            }
            Split split = pair.either();
            return Cursor.of(List.of(new Holding(
                    split.partner(),
                    split.trackId(),
                    split.title(),
                    split.right(),
                    selection.against() == null ? null : Movement.between(before, from.month(), after, to.month()),
                    average(after, to.month()),
                    average(before, from.month()),
                    Share.of(after.isEmpty() ? before : after))));
        });
    }

    private static List<Line> own(@Nullable Split split, YearMonth month, String holder) {
        return Stream.ofNullable(split)
                .flatMap(found -> found.lines().stream())
                .filter(line ->
                        line.touches(month) && holder.equals(line.holder() == null ? line.holderName() : line.holder()))
                .toList();
    }

    private static @Nullable BigDecimal average(List<Line> lines, YearMonth month) {
        return lines.isEmpty()
                ? null
                : DailyTotals.percent(
                                Arrays.stream(DailyTotals.of(lines, month)).sum())
                        .divide(BigDecimal.valueOf(month.lengthOfMonth()), Line.SHARE_SCALE, RoundingMode.HALF_UP);
    }
}
