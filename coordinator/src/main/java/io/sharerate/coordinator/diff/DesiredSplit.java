package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.store.FilledColumns;
import io.sharerate.coordinator.store.SplitKey;
import io.sharerate.coordinator.store.StoredSplit;
import io.sharerate.model.Digest;
import io.sharerate.model.Digester;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Intent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a job wants for one split.
 *
 * @param storedFilled the {@link FilledColumns} of the stored lines, if it has any
 * @param linesId the stored lines that it can point at, or null if its {@code lines} have to be written
 */
public record DesiredSplit(
        String trackId,
        RightType right,
        Intent intent,
        @Nullable String title,
        Digest digest,
        int storedFilled,
        @Nullable Long linesId,
        List<Line> lines)
        implements SplitKey {

    public static DesiredSplit of(FileSplit read) {
        Split split = read.split();
        return new DesiredSplit(
                split.trackId(), split.right(), read.intent(), split.title(), read.digest(), 0, null, split.lines());
    }

    public static DesiredSplit setting(Split split) {
        return of(new FileSplit(split, Intent.SET, new Digester().digest(split)));
    }

    public static DesiredSplit removing(String trackId, RightType right) {
        return new DesiredSplit(trackId, right, Intent.REMOVE, null, new Digest(0, 0), 0, null, List.of());
    }

    public static DesiredSplit keeping(String trackId, RightType right) {
        return new DesiredSplit(trackId, right, Intent.KEEP, null, new Digest(0, 0), 0, null, List.of());
    }

    /** This unpacks a file's lines, which an unchanged split should be spared. */
    public int filled() {
        return linesId == null ? FilledColumns.of(title, lines) : storedFilled;
    }

    DesiredSplit pointingAt(StoredSplit same) {
        return new DesiredSplit(trackId, right, intent, title, digest, same.filled(), same.linesId(), List.of());
    }

    public static DesiredSplit sharing(StoredSplit split) {
        return new DesiredSplit(
                split.trackId(),
                split.right(),
                Intent.SET,
                split.title(),
                split.digest(),
                split.filled(),
                split.linesId(),
                List.of());
    }

    /** What a stored split becomes in the month that it is carried to, or null if all its lines have ended. */
    static @Nullable DesiredSplit carrying(StoredSplit split) {
        List<Line> remaining = split.remaining();
        if (remaining == null) {
            return sharing(split);
        }
        return remaining.isEmpty()
                ? null
                : setting(new Split(split.partner(), split.trackId(), split.right(), split.title(), remaining));
    }
}
