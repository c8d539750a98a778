package io.sharerate.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One partner's lines for one right in one track. The unit of change. */
public record Split(
        String partner,
        String trackId,
        RightType right,
        @Nullable String title,
        List<Line> lines) {

    public Split with(List<Line> other) {
        return new Split(partner, trackId, right, title, other);
    }
}
