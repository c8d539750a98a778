package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.sheet.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What planning a job found: in its files, if it has any, and in each of its catalogs. */
record Findings(Draft draft, @Nullable Report report, List<CatalogTally> tallies) {}
