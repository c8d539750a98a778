package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A catalog, one partner's splits for one right, that is in a job's scope.
 *
 * @param whole whether the splits that the job does not name are to go
 * @param headSplits how many it has in the head
 * @param base what to compare with instead of the head, which then has none of it
 * @param editedTracks those with a standing edit, which says nothing about the columns that the partner fills
 */
public record CatalogTarget(
        String partner,
        RightType right,
        boolean whole,
        long headSplits,
        @Nullable Base base,
        Set<String> editedTracks) {

    public CatalogTarget(String partner, RightType right, boolean whole, long headSplits, @Nullable Base base) {
        this(partner, right, whole, headSplits, base, Set.of());
    }

    public CatalogTarget withEdited(Set<String> tracks) {
        return new CatalogTarget(partner, right, whole, headSplits, base, tracks);
    }
    /** A catalog in a revision of another month. */
    public record Base(YearMonth month, int revision, long splits) {
        public Snapshot snapshot() {
            return new Snapshot(month, revision);
        }
    }

    public CatalogKey key() {
        return new CatalogKey(partner, right);
    }

    /** How many splits it is compared with. */
    public long splitsBefore() {
        return base == null ? headSplits : base.splits();
    }
}
