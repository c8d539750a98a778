package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobContext;
import io.sharerate.coordinator.job.JobEvent;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.store.PinRepository;
import java.util.List;
import org.springframework.stereotype.Component;

/** The three ways that planning ends. Each is one transaction, under the lease. */
@Component
class Verdicts {

    private final LeaseManager leases;
    private final JobLifecycle lifecycle;
    private final JobRepository jobs;
    private final PinRepository pins;
    private final PartnerRepository partners;
    private final FindingsStore store;

    Verdicts(
            LeaseManager leases,
            JobLifecycle lifecycle,
            JobRepository jobs,
            PinRepository pins,
            PartnerRepository partners,
            FindingsStore store) {
        this.leases = leases;
        this.lifecycle = lifecycle;
        this.jobs = jobs;
        this.pins = pins;
        this.partners = partners;
        this.store = store;
    }

    /** No command goes out before this has committed. */
    void seal(Findings findings, JobContext context) {
        leases.conclude(findings.draft().lease(), job -> seal(job, findings, context));
    }

    /** The same for a change that the guard would hold, and that its submitter approved in advance. */
    void sealForced(Findings findings, JobContext context) {
        leases.conclude(findings.draft().lease(), job -> {
            jobs.setApproved(job.id(), job.submittedBy());
            seal(job, findings, context);
        });
    }

    void hold(Findings findings, List<Hold> holds, String fingerprint) {
        leases.conclude(findings.draft().lease(), job -> {
            store.save(job, findings, JobContext.UNPLANNED);
            // The preview shows lines of this revision, which may be superseded while the job waits.
            pins.add(job.id(), job.month(), findings.draft().head());
            jobs.setHolds(job.id(), holds, fingerprint);
            lifecycle.apply(job, JobEvent.HOLD);
        });
    }

    void reject(Findings findings, String reason) {
        leases.conclude(findings.draft().lease(), job -> {
            store.save(job, findings, JobContext.UNPLANNED);
            lifecycle.apply(job, JobEvent.REJECT, reason);
        });
    }

    private void seal(Job job, Findings findings, JobContext context) {
        List<String> codes = store.save(job, findings, context).stream()
                .filter(change -> change.written().added() > 0)
                .map(CatalogChange::partner)
                .toList();
        if (!partners.register(codes, job.id())) {
            throw new IllegalStateException("A partner of the job has just become known under another spelling");
        }
        lifecycle.apply(job, JobEvent.SEAL);
    }
}
