package io.sharerate.coordinator.report;

import io.sharerate.model.Line;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line as it is shown, with its share in percent. */
public record Share(
        @Nullable String role,
        @Nullable String holder,
        @Nullable String holderName,
        BigDecimal share,
        @Nullable LocalDate startDate,
        @Nullable LocalDate endDate) {

    public static List<Share> of(List<Line> lines) {
        return lines.stream()
                .map(line -> new Share(
                        line.role(), line.holder(), line.holderName(), line.percent(), line.start(), line.end()))
                .toList();
    }
}
