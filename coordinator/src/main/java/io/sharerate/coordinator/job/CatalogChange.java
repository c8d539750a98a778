package io.sharerate.coordinator.job;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * What a job does to one partner's splits for one right.
 *
 * @param splits against the base if there is one, and otherwise the head. Skipped splits are in none of its counts.
 * @param written against the head
 * @param baseMonth the earlier month that it was compared with, if it is new to this month
 * @param missing the splits of the base that this month will lack
 * @param confirms whether the job also vouches for the splits that it leaves unchanged
 */
public record CatalogChange(
        String partner,
        RightType rightType,
        @JsonUnwrapped SplitCounts splits,
        SplitCounts written,
        @Nullable YearMonth baseMonth,
        long missing,
        boolean confirms) {}
