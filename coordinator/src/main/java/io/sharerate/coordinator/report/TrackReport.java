package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.value.Isrc;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Questions about one track. */
@Component
public class TrackReport {
    /** Who holds a track on a day. Each total includes the shares filed under {@code ALL}. */
    public record Shares(
            String trackId, LocalDate date, int revision, List<Rate> items, Map<RightType, BigDecimal> totals) {}

    /** What a split was from one revision until another; {@code removed} is null while it stands, and {@code revision} is a kept one that has it. */
    public record Version(
            YearMonth month,
            int revision,
            Rate rate,
            SplitRepository.Event added,
            SplitRepository.@Nullable Event removed) {}

    private final MonthRepository months;
    private final SplitRepository splits;
    private final LineRepository lines;
    private final RevisionRepository revisions;
    private final Visibility visibility;

    TrackReport(
            MonthRepository months,
            SplitRepository splits,
            LineRepository lines,
            Visibility visibility,
            RevisionRepository revisions) {
        this.months = months;
        this.splits = splits;
        this.lines = lines;
        this.revisions = revisions;
        this.visibility = visibility;
    }

    /** By the given revision of the day's month, or else its head. */
    public Shares shares(String track, LocalDate date, @Nullable Integer revision) {
        List<String> spellings = spellings(track);
        Snapshot snapshot =
                months.snapshot(MonthParser.parse(YearMonth.from(date).toString()), revision);
        List<Split> found = splits.withLines(
                snapshot,
                splits.ofTracks(snapshot, spellings).stream()
                        .filter(split -> visibility.sees(split.partner()))
                        .toList());
        // To settlement, two spellings are two tracks, so their shares are not added up.
        String trackId = spellings.stream()
                .filter(spelling ->
                        found.stream().anyMatch(split -> split.trackId().equals(spelling)))
                .findFirst()
                .orElse(spellings.get(0));
        List<Split> inForce = found.stream()
                .filter(split -> split.trackId().equals(trackId))
                .map(split -> split.with(split.lines().stream()
                        .filter(line -> line.overlaps(date, date))
                        .toList()))
                .filter(split -> !split.lines().isEmpty())
                .toList();
        TrackClaims claims = new TrackClaims(inForce, snapshot.month());
        Map<RightType, BigDecimal> totals = new EnumMap<>(RightType.class);
        claims.rights().forEach(right -> totals.put(right, claims.total(right, date)));
        return new Shares(
                trackId,
                date,
                snapshot.revision(),
                inForce.stream().map(Rate::of).toList(),
                totals);
    }

    /** Every kept version of the track's splits, in all months, newest first. */
    public Page<Version> history(String track, Paging paging) {
        Page<SplitRepository.VersionRow> page = paging.cut(splits.versions(spellings(track)).stream()
                .filter(row -> visibility.sees(row.split().partner()))
                .toList());
        Map<Long, List<Line>> found = lines.byId(
                page.items().stream().map(row -> row.split().linesId()).toList());
        LongPredicate seen = visibility.jobIds();
        Map<YearMonth, NavigableSet<Integer>> kept = new HashMap<>();
        return page.map(row -> new Version(
                row.month(),
                Objects.requireNonNullElse(
                        kept.computeIfAbsent(row.month(), revisions::kept)
                                .ceiling(row.split().addedIn()),
                        row.split().addedIn()),
                Rate.of(row.split().with(found)),
                row.added().showing(seen),
                row.removed() == null ? null : row.removed().showing(seen)));
    }

    private static List<String> spellings(String track) {
        return Isrc.storedSpellings(UserText.required("track", track, Identifiers.MAX_TRACK_ID));
    }
}
