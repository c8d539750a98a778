package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.Cursor;
import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Intent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Merges what a job wants for one partner with what is there, both in key order. */
public final class MergeDiff {
    private final String partner;
    private final Map<RightType, CatalogTally> tallies = new EnumMap<>(RightType.class);
    private final Consumer<SplitChange> changes;
    private long position;

    private MergeDiff(List<CatalogTarget> targets, Consumer<SplitChange> changes) {
        this.partner = targets.get(0).partner();
        this.changes = changes;
        targets.forEach(target -> tallies.put(target.right(), new CatalogTally(target)));
    }

    /** For each target, {@code present} gives its splits in the head or, if it has a base, in that. */
    public static List<CatalogTally> run(
            List<CatalogTarget> targets,
            Cursor<DesiredSplit> wanted,
            Cursor<StoredSplit> present,
            Consumer<SplitChange> changes) {
        MergeDiff diff = new MergeDiff(targets, changes);
        SortedMerge<DesiredSplit, StoredSplit> merge = new SortedMerge<>(wanted, present, SplitKey::compareKey);
        SplitKey last = null;
        while (merge.advance()) {
            DesiredSplit want = merge.left();
            StoredSplit have = merge.right();
            SplitKey key = want != null ? want : Objects.requireNonNull(have);
            if (last != null && last.compareKey(key) >= 0) {
                throw new IllegalStateException(
                        "The track " + key.trackId() + " is out of order after " + last.trackId());
            }
            last = key;
            diff.position += have != null ? 1 : 0;
            diff.decide(key.right(), want, have);
        }
        return List.copyOf(diff.tallies.values());
    }

    private void decide(RightType right, @Nullable DesiredSplit want, @Nullable StoredSplit have) {
        CatalogTally tally = Objects.requireNonNull(tallies.get(right));
        Intent intent = want != null ? want.intent() : tally.target.whole() ? Intent.REMOVE : Intent.KEEP;
        if (have != null) {
            tally.met++;
            tally.metWithStart += (have.filled() & FilledColumns.START_DATE) == 0 ? 0 : 1;
            tally.metWithEnd += (have.filled() & FilledColumns.END_DATE) == 0 ? 0 : 1;
        }
        // A standing edit keeps its split too, and that is no error.
        boolean skipped = want != null
                && intent == Intent.KEEP
                && !tally.target.editedTracks().contains(want.trackId());
        if (skipped) {
            tally.skipped++;
            tally.skippedAndKept += have != null && (tally.target.base() == null || have.remaining() == null) ? 1 : 0;
        }
        if (want != null && intent == Intent.SET) {
            Set<String> edited = tally.target.editedTracks();
            if (edited.isEmpty() || !edited.contains(want.trackId())) {
                tally.setsAny = true;
                tally.filledAfter |=
                        have != null && have.digest().equals(want.digest()) ? have.filled() : want.filled();
                tally.filledBefore |= have == null ? 0 : have.filled();
            }
            set(tally, want, have);
        } else if (have != null && intent == Intent.REMOVE) {
            // A whole file under other track IDs is still compared with the columns of the last one.
            tally.filledBefore |= tally.target.whole() ? have.filled() : 0;
            drop(tally, have);
        } else if (have != null && tally.target.base() != null) {
            DesiredSplit carried = DesiredSplit.carrying(have);
            if (carried == null) {
                drop(tally, have);
            } else {
                set(tally, carried, have);
            }
        }
    }

    private void set(CatalogTally tally, DesiredSplit want, @Nullable StoredSplit have) {
        if (have == null || tally.target.base() != null) {
            tally.added++;
            DesiredSplit after = want;
            if (have != null && have.digest().equals(want.digest())) {
                tally.asInBase++;
                after = have.sharesLines() ? want.pointingAt(have) : want;
            } else if (have != null) {
                tally.changedFromBase++;
            }
            changes.accept(new SplitChange(partner, SplitChange.Kind.ADDED, have, after, position));
        } else if (have.digest().equals(want.digest())) {
            tally.confirmed++;
        } else {
            tally.changed++;
            changes.accept(new SplitChange(partner, SplitChange.Kind.CHANGED, have, want, position));
        }
    }

    private void drop(CatalogTally tally, StoredSplit have) {
        if (tally.target.base() == null) {
            tally.removed++;
            changes.accept(new SplitChange(partner, SplitChange.Kind.REMOVED, have, null, position));
        } else {
            tally.missing++;
            changes.accept(new SplitChange(partner, SplitChange.Kind.MISSING, have, null, position));
        }
    }
}
