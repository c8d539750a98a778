package io.sharerate.coordinator.job;

import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * Which tracks of a catalog a job's files covered, and the month that the other tracks were taken from.
 *
 * @param fixedBase whether that month was chosen over the latest, so that no late file takes its place
 * @param earlierJobs how many jobs earlier months had completed on the catalog before this one read its base
 */
public record CatalogSource(
        Sent sent,
        @Nullable YearMonth base,
        boolean fixedBase,
        @Nullable Integer earlierJobs) {

    /** Which tracks the job's files covered. {@link CatalogHistoryRepository} keeps the list. */
    public enum Sent {
        ALL,
        /** A whole file, of which {@code skipInvalid} passed over the listed tracks. */
        ALL_BUT_LISTED,
        LISTED,
        NONE
    }
}
