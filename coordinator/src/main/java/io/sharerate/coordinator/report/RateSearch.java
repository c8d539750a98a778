package io.sharerate.coordinator.report;

import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Identifiers;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds splits in a month. */
@Component
public class RateSearch {
    /**
     * A split must match every part that is given.
     *
     * @param track the start of its ID, as typed or in capitals; or an ISRC in any spelling
     * @param title part of its title, in any letter case
     * @param holder the ID, or part of the name, of one of its holders, in any letter case
     */
    public record Query(
            @Nullable String track,
            @Nullable String title,
            @Nullable String holder,
            @Nullable String partner,
            @Nullable Integer revision) {}

    /** There is no total, because counting would read the whole month for every page. */
    public record Found(YearMonth month, int revision, List<Rate> items, boolean more) {}

    private final MonthRepository months;
    private final SplitRepository splits;
    private final Visibility visibility;

    RateSearch(MonthRepository months, SplitRepository splits, Visibility visibility) {
        this.months = months;
        this.splits = splits;
        this.visibility = visibility;
    }

    public Found search(YearMonth month, Query query, Paging paging) {
        String track = UserText.optional("track", query.track(), Identifiers.MAX_TRACK_ID);
        String title = UserText.optional("title", query.title(), Identifiers.MAX_TITLE);
        String holder = UserText.optional("holder", query.holder(), Identifiers.MAX_HOLDER_NAME);
        Snapshot snapshot = months.snapshot(month, query.revision());
        String partner = visibility.partner(query.partner(), List.of(snapshot));

        List<StoredSplit> rows =
                splits.search(snapshot, partner, track, title, holder, paging.skip(), paging.take() + 1);
        List<Rate> items = splits.withLines(snapshot, rows.subList(0, Math.min(rows.size(), paging.take()))).stream()
                .map(split -> Rate.of(split.with(split.lines().stream()
                        .filter(line -> line.touches(month))
                        .toList())))
                .toList();
        return new Found(month, snapshot.revision(), items, rows.size() > items.size());
    }
}
