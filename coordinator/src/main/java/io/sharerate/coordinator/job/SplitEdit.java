package io.sharerate.coordinator.job;

import io.sharerate.model.RightType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The split that a job edits, or whose edit it ends.
 *
 * @param title for a split that has none
 * @param lines empty for a job that ends an edit
 * @param version of the split as its editor saw it; null to edit it whatever it is
 */
public record SplitEdit(
        String trackId,
        RightType rightType,
        @Nullable String title,
        List<TypedLine> lines,
        @Nullable String version) {

    /** A line as it was typed, before any check. Its share is in percent. */
    public record TypedLine(
            @Nullable String role,
            @Nullable String holder,
            @Nullable String holderName,
            @Nullable BigDecimal share,
            @Nullable LocalDate startDate,
            @Nullable LocalDate endDate) {}
}
