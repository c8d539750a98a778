package io.sharerate.coordinator.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.sharerate.coordinator.plan.Outdated;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.store.Coverage;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;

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
        List<String> concerns = new ArrayList<>();
        if (revision == 0) {
            concerns.add("no rates");
        }
        count(concerns, missingPartners.size(), "missing partner", "missing partners");
        count(concerns, overClaims.total(), "claim over 100", "claims over 100");
        count(concerns, unfinishedJobs.size(), "unfinished job", "unfinished jobs");
        count(concerns, shortfalls.total(), "shortfall", "shortfalls");
        count(concerns, outdated.stream().mapToLong(Outdated::splits).sum(), "outdated split", "outdated splits");
        return concerns;
    }

    private static void count(List<String> concerns, long count, String one, String many) {
        if (count > 0) {
            concerns.add(count + " " + (count == 1 ? one : many));
        }
    }
}
