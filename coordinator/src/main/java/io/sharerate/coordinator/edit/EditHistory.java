package io.sharerate.coordinator.edit;

import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository.InMonth;
import io.sharerate.model.Split;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * Replays what jobs did about the edits of one catalog, month by month. Only completed jobs that were not taken back
 * count, so an undo, a restore or an abandoned job has no flag to reset.
 */
public final class EditHistory {
    /** One split's events so far. */
    private static final class Trail {
        @Nullable
        EditEvent made;

        @Nullable
        EditEvent last;

        YearMonth lastMonth = YearMonth.of(1, 1);

        /** The partner has sent the edit's lines, so a later month that has them is not behind. */
        boolean agreed;

        void add(EditEvent event, YearMonth month) {
            switch (event.outcome()) {
                case MADE -> {
                    made = event;
                    last = event;
                    agreed = false;
                }
                case STOOD, KEPT -> last = agreed ? null : event;
                case MATCHED, REPLACED, ENDED, LAPSED -> {
                    made = null;
                    last = null;
                    agreed = event.outcome() == EditEvent.Outcome.MATCHED;
                }
            }
            lastMonth = month;
        }

        @Nullable
        StandingEdit in(YearMonth month) {
            if (last == null) {
                return null;
            }
            // Without the event that made it, the edit was ended or undone after a job had written it.
            EditEvent origin = made == null ? last : made;
            Split edited = SplitVersions.in(month, origin.edited());
            return edited == null
                    ? null
                    : new StandingEdit(
                            month,
                            origin.edit(),
                            lastMonth,
                            SplitVersions.in(month, last.sent()),
                            edited,
                            SplitVersions.in(month, last.edited()),
                            made == null);
        }
    }

    private EditHistory() {}

    /**
     * The edits that reach a month, by track. One whose lines have all ended before the month does not.
     *
     * @param events by job
     */
    public static Map<String, StandingEdit> replay(
            YearMonth month, NavigableMap<YearMonth, InMonth> months, Map<Long, List<EditEvent>> events) {
        Map<String, Trail> trails = new HashMap<>();
        months.headMap(month, true).forEach((each, state) -> {
            for (CatalogHistory.Entry job : state.history().standing()) {
                for (EditEvent event : events.getOrDefault(job.job(), List.of())) {
                    trails.computeIfAbsent(event.trackId(), track -> new Trail())
                            .add(event, each);
                }
            }
        });
        Map<String, StandingEdit> edits = new HashMap<>();
        trails.forEach((track, trail) -> {
            StandingEdit edit = trail.in(month);
            if (edit != null) {
                edits.put(track, edit);
            }
        });
        return edits;
    }
}
