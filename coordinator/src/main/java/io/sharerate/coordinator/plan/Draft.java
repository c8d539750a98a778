package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTally;
import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Guard;
import io.sharerate.coordinator.job.HeldPlanRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.PackedSplits;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A job being planned, and the head that it starts from. That cannot move while the job holds its month; a check pins it. */
record Draft(
        Lease lease,
        int head,
        Map<CatalogKey, Long> sizes,
        KnownPartners directory,
        HeldPlanRepository.Inputs inputs,
        CompletableFuture<Map<Snapshot, PackedSplits>> prefetched,
        @Nullable Report report) {
    /** With what reading its files found. */
    Draft with(Report read) {
        return new Draft(lease, head, sizes, directory, inputs, prefetched, read);
    }

    /** What a person has to confirm about the way its files were read. */
    List<Question> questions() {
        return report == null ? List.of() : report.questions();
    }

    Job job() {
        return lease.job();
    }

    YearMonth month() {
        return job().month();
    }

    boolean isCheck() {
        return job().request().check();
    }

    JobSource source() {
        return job().request().source();
    }

    /** Whether the upload's rows of this partner are only its changes. */
    boolean sendsChanges(String code) {
        return source().sendsChanges(directory.find(code));
    }

    boolean hasRates(CatalogKey key) {
        return sizes.getOrDefault(key, 0L) > 0;
    }

    CatalogTarget target(CatalogKey key, boolean whole, CatalogTarget.@Nullable Base base) {
        String sender = job().request().sender();
        if (sender != null && !sender.equals(key.partner())) {
            throw new IllegalStateException("The upload of a partner's user has reached another partner's rates");
        }
        return new CatalogTarget(key.partner(), key.right(), whole, sizes.getOrDefault(key, 0L), base);
    }

    /** A code may have become another partner's spelling while the job queued. */
    void requireOwnCodes(List<CatalogTally> tallies) {
        tallies.stream()
                .map(CatalogTally::summary)
                .filter(change -> change.written().added() > 0)
                .forEach(change -> directory.requireOwnCode(change.partner()));
    }

    Snapshot comparedWith(CatalogTarget target) {
        CatalogTarget.Base base = target.base();
        return base == null ? new Snapshot(month(), head) : base.snapshot();
    }

    Guard guard(Map<String, Set<RightType>> rightsEarlier, Predicate<CatalogTarget> endsLinger) {
        return new Guard(
                job().kind() == JobKind.UPLOAD,
                directory,
                CatalogRepository.rightsByPartner(CatalogRepository.withRates(sizes)),
                rightsEarlier,
                endsLinger);
    }
}
