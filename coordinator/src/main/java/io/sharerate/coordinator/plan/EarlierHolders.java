package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.report.Snapshot;
import io.sharerate.coordinator.report.StoredSplits;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.service.Sql;
import io.sharerate.sheet.Limits;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Gives the splits of a file of changes that start after the first of the month their holders up to then. */
@Component
class EarlierHolders {
    private record Key(String trackId, RightType right) {}

    private final StoredSplits splits;

    EarlierHolders(StoredSplits splits) {
        this.splits = splits;
    }

    /** For one partner's targets. */
    Cursor<DesiredSplit> add(Draft draft, List<CatalogTarget> targets, Cursor<DesiredSplit> changes) {
        String partner = targets.get(0).partner();
        if (!draft.sendsChanges(partner)) {
            return changes;
        }
        return changes.inBatches(Sql.IN_LIST, batch -> {
            Map<Key, List<Line>> present = present(draft, targets, batch);
            return batch.stream()
                    .map(change -> {
                        List<Line> earlier = present.get(new Key(change.trackId(), change.right()));
                        LocalDate day = Handover.day(change.lines(), draft.month());
                        return earlier == null || day == null
                                ? change
                                : wanted(partner, change, Handover.join(earlier, day, change.lines(), draft.month()));
                    })
                    .toList();
        });
    }

    private Map<Key, List<Line>> present(Draft draft, List<CatalogTarget> targets, List<DesiredSplit> batch) {
        Map<Key, List<Line>> present = new HashMap<>();
        for (CatalogTarget target : targets) {
            List<String> tracks = batch.stream()
                    .filter(change ->
                            change.right() == target.right() && Handover.day(change.lines(), draft.month()) != null)
                    .map(DesiredSplit::trackId)
                    .toList();
            if (!target.whole() && !tracks.isEmpty()) {
                CatalogTarget.Base base = target.base();
                Snapshot snapshot = base == null
                        ? new Snapshot(draft.month(), draft.head())
                        : new Snapshot(base.month(), base.revision());
                splits.ofTracks(snapshot, tracks).stream()
                        .filter(split -> split.partner().equals(target.partner()) && split.right() == target.right())
                        .forEach(split -> present.put(new Key(split.trackId(), split.right()), split.lines()));
            }
        }
        return present;
    }

    private static DesiredSplit wanted(String partner, DesiredSplit change, List<Line> lines) {
        if (lines.size() > Limits.SPLIT_LINES) {
            throw new RefusedException(
                    ErrorCode.TOO_MANY_EARLIER_HOLDERS, change.trackId(), partner, Limits.SPLIT_LINES);
        }
        return DesiredSplit.setting(new Split(partner, change.trackId(), change.right(), change.title(), lines));
    }
}
