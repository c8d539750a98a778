package io.sharerate.coordinator.report;

import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split as it is shown. */
public record Rate(
        String partner,
        String trackId,
        RightType rightType,
        @Nullable String title,
        List<Share> lines) {
    static Rate of(Split split) {
        return new Rate(split.partner(), split.trackId(), split.right(), split.title(), Share.of(split.lines()));
    }
}
