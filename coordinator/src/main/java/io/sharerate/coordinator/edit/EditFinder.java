package io.sharerate.coordinator.edit;

import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the edits that reach a month, and the splits that they are about. */
@Component
public class EditFinder {
    private final EditRepository events;
    private final CatalogHistoryRepository histories;
    private final SplitRepository splits;

    EditFinder(EditRepository events, CatalogHistoryRepository histories, SplitRepository splits) {
        this.events = events;
        this.histories = histories;
        this.splits = splits;
    }

    /** The catalogs that have ever had an edit. No other needs a look. */
    public Set<CatalogKey> catalogs() {
        return events.catalogs();
    }

    public NavigableMap<YearMonth, InMonth> monthsOf(CatalogKey catalog) {
        return Objects.requireNonNull(histories.of(List.of(catalog)).get(catalog));
    }

    /** By track. */
    public Map<String, StandingEdit> in(YearMonth month, CatalogKey catalog) {
        return in(month, catalog, monthsOf(catalog));
    }

    /** An edit has ended where the partner had already sent a third split for a later month when it was made. */
    public Map<String, StandingEdit> in(YearMonth month, CatalogKey catalog, NavigableMap<YearMonth, InMonth> months) {
        Map<String, StandingEdit> edits = replay(month, catalog, months);
        Map<String, Split> stored = splits(latestRates(month, months), catalog, edits.keySet(), month);
        edits.replaceAll((track, edit) ->
                edit.isStrangerTo(stored.get(track)) && wasSentSince(edit, catalog, months) ? edit.overtaken() : edit);
        return edits;
    }

    /** By the jobs' history alone. */
    public Map<String, StandingEdit> replay(
            YearMonth month, CatalogKey catalog, NavigableMap<YearMonth, InMonth> months) {
        return EditHistory.replay(month, months, events.of(catalog));
    }

    /** The revision that an edit in this month starts from: the month's own head, or its base if it lacks the catalog. */
    public Snapshot startOfEdit(YearMonth month, CatalogKey catalog) {
        NavigableMap<YearMonth, InMonth> months = monthsOf(catalog);
        InMonth own = months.get(month);
        return own != null && own.history().wasEmptied() ? new Snapshot(month, own.head()) : latestRates(month, months);
    }

    public @Nullable Split split(Snapshot snapshot, CatalogKey catalog, String track, YearMonth month) {
        return splits(snapshot, catalog, List.of(track), month).get(track);
    }

    /** A snapshot's splits of these tracks, without the lines that have ended before {@code month}. */
    public Map<String, Split> splits(
            Snapshot snapshot, CatalogKey catalog, Collection<String> tracks, YearMonth month) {
        Map<String, Split> found = new HashMap<>();
        for (List<String> some : Sql.inLists(List.copyOf(tracks))) {
            List<StoredSplit> rows = splits.ofTracks(snapshot, some).stream()
                    .filter(row -> row.partner().equals(catalog.partner()) && row.right() == catalog.right())
                    .toList();
            Cursor<Split> read = splits.streamWithLines(snapshot, Cursor.of(rows));
            for (Split split = read.next(); split != null; split = read.next()) {
                Split left = SplitVersions.in(month, split);
                if (left != null) {
                    found.put(left.trackId(), left);
                }
            }
        }
        return found;
    }

    private static Snapshot latestRates(YearMonth month, NavigableMap<YearMonth, InMonth> months) {
        return months.headMap(month, true).descendingMap().entrySet().stream()
                .filter(each -> each.getValue().history().splits() > 0)
                .map(each -> new Snapshot(each.getKey(), each.getValue().head()))
                .findFirst()
                .orElse(new Snapshot(month, 0));
    }

    private boolean wasSentSince(StandingEdit edit, CatalogKey catalog, NavigableMap<YearMonth, InMonth> months) {
        return months.subMap(edit.lastMet(), false, edit.month(), true).values().stream()
                .filter(later -> later.history().splits() > 0)
                .anyMatch(later -> !histories
                        .sentFrom(later.history().uploads(), catalog, List.of(edit.trackId()))
                        .isEmpty());
    }
}
