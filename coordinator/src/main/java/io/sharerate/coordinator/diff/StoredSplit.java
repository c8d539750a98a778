package io.sharerate.coordinator.diff;

import io.sharerate.model.Digest;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table {@code split}.
 *
 * @param title null also where the reader had no use for it
 * @param remaining if its lines cannot be shared with the month that it may be carried to, those that have not ended
 */
public record StoredSplit(
        String trackId,
        RightType right,
        int addedIn,
        int removedIn,
        long linesId,
        int filled,
        Digest digest,
        @Nullable String title,
        @Nullable List<Line> remaining)
        implements Keyed {

    public StoredSplit leaving(List<Line> lines) {
        return new StoredSplit(trackId, right, addedIn, removedIn, linesId, filled, digest, title, lines);
    }

    /** Whether another month can point at its lines. Which of them are kept for later depends on the month. */
    boolean sharesLines() {
        return remaining == null && (filled & Filled.LATER_LINES) == 0;
    }

    /** What it becomes in the month that it is carried to, or null if all its lines have ended. */
    @Nullable
    DesiredSplit carried(String partner) {
        if (remaining == null) {
            return DesiredSplit.sharing(this);
        }
        Split split = new Split(partner, trackId, right, title, remaining);
        return remaining.isEmpty() ? null : DesiredSplit.setting(split);
    }
}
