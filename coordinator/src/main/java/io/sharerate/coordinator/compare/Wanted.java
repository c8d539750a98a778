package io.sharerate.coordinator.compare;

import io.sharerate.model.Digest;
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
 * @param linesId the stored lines that it can point at, or null if its {@code lines} have to be written
 */
public record Wanted(
        String trackId,
        RightType right,
        Intent intent,
        @Nullable String title,
        Digest digest,
        int filled,
        @Nullable Long linesId,
        List<Line> lines)
        implements Keyed {

    public static Wanted of(FileSplit read) {
        Split split = read.split();
        return new Wanted(
                split.trackId(),
                split.right(),
                read.intent(),
                split.title(),
                read.digest(),
                Filled.of(split.title(), split.lines()),
                null,
                split.lines());
    }

    public static Wanted sharing(Stored split) {
        return from(split, Intent.SET);
    }

    public static Wanted removing(Stored split) {
        return from(split, Intent.REMOVE);
    }

    Wanted pointingAt(long storedLines) {
        return new Wanted(trackId, right, intent, title, digest, filled, storedLines, List.of());
    }

    private static Wanted from(Stored split, Intent intent) {
        return new Wanted(
                split.trackId(),
                split.right(),
                intent,
                split.title(),
                split.digest(),
                split.filled(),
                split.linesId(),
                List.of());
    }
}
