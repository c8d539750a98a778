package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.HeldPlanRepository.Inputs;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.model.Sha256;
import io.sharerate.service.Json;
import java.time.YearMonth;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Digests everything outside a job's files that its plan depends on. While the digests are the same, so is the plan.
 *
 * <p>Rates, bases and histories change only when a job completes, so counting those jobs covers them. Purges are left out:
 * a waiting job keeps its pins and its files. IDs of lines are never given out twice.
 */
@Component
class PlanInputs {
    private final JobRepository jobs;
    private final LayoutRepository layouts;

    PlanInputs(JobRepository jobs, LayoutRepository layouts) {
        this.jobs = jobs;
        this.layouts = layouts;
    }

    /** Call it before planning reads anything else, so that what changes meanwhile counts as a change. */
    Inputs of(Job job, int head, KnownPartners directory) {
        YearMonth from = job.request().source().from();
        YearMonth lastRead = from != null && from.isAfter(job.month()) ? from : job.month();
        List<Object> state = List.of(job.request(), head, jobs.completedUpTo(lastRead), directory.all());
        return new Inputs(Sha256.hex(Json.write(state)), layouts.digest());
    }
}
