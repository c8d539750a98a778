package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.store.Pair;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import org.jspecify.annotations.Nullable;

/** A split as a month has it, and as it should have it. Null stands for no split. Stored lines are only pointed at. */
public record Correction(
        String trackId,
        RightType right,
        @Nullable DesiredSplit now,
        @Nullable DesiredSplit due) implements SplitKey {

    /** From the base's split and the month's. */
    static Correction of(Pair<StoredSplit> pair) {
        StoredSplit ofBase = pair.before();
        StoredSplit own = pair.after();
        return new Correction(
                pair.either().trackId(),
                pair.either().right(),
                own == null ? null : DesiredSplit.sharing(own),
                ofBase == null ? null : DesiredSplit.sharing(ofBase));
    }

    /** For a split that stays as it is. */
    static Correction none(String trackId, RightType right, @Nullable Split split) {
        DesiredSplit same = split == null ? null : DesiredSplit.setting(split);
        return new Correction(trackId, right, same, same);
    }

    public DesiredSplit wanted() {
        return due == null ? DesiredSplit.removing(trackId, right) : due;
    }

    Correction becoming(@Nullable Split split) {
        return new Correction(trackId, right, now, split == null ? null : DesiredSplit.setting(split));
    }

    boolean changesSplit() {
        if (now == null || due == null) {
            return now != null || due != null;
        }
        return !now.digest().equals(due.digest());
    }
}
