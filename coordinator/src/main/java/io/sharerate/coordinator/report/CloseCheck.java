package io.sharerate.coordinator.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.coordinator.plan.Outdated;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.store.Coverage;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.time.YearMonth;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What speaks against closing a month at this revision.
 *
 * @param overClaims how many there are, and the first of them
 * @param shortfalls likewise
 * @param carried the catalogs that were carried forward and not sent, which takes no reason
 * @param standingEdits how many stand, and the oldest. Each has its reason already.
 */
public record CloseCheck(
        YearMonth month,
        int revision,
        List<Coverage.Missing> missingPartners,
        Page<OverClaim> overClaims,
        Page<Shortfall> shortfalls,
        List<Outdated> outdated,
        List<Coverage.Catalog> carried,
        Page<EditReport.Edit> standingEdits,
        List<UnfinishedJob> unfinishedJobs) {

    public record UnfinishedJob(long id, JobKind kind, JobStatus status, String submittedBy) {}

    /** A few words for each thing that it takes a reason to go past. */
    @JsonProperty
    public List<String> concerns() {
        return concernCounts().entrySet().stream()
                .map(concern -> Language.EN.say("fact." + concern.getKey(), concern.getValue()))
                .toList();
    }

    /** The same as facts for the audit log, each with words under {@code fact.NAME}. */
    public Map<String, Long> concernCounts() {
        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put("noRates", revision == 0 ? 1L : 0L);
        counts.put("missingPartners", (long) missingPartners.size());
        counts.put("overClaims", overClaims.total());
        counts.put("unfinishedJobs", (long) unfinishedJobs.size());
        counts.put("shortfalls", shortfalls.total());
        counts.put(
                "outdatedSplits", outdated.stream().mapToLong(Outdated::splits).sum());
        counts.values().removeIf(count -> count == 0);
        return counts;
    }
}
