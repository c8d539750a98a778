package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.store.PinRepository;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes what a planner wrote for a plan that was never sealed. No command can have named its chunks. */
@Component
class UnsealedPlans {
    private final JdbcClient jdbc;
    private final PinRepository pins;

    UnsealedPlans(JdbcClient jdbc, PinRepository pins) {
        this.jdbc = jdbc;
        this.pins = pins;
    }

    void discard(long jobId) {
        for (String table : List.of("chunk", "chunk_payload", "preview", "job_catalog", "job_catalog_base")) {
            jdbc.sql("DELETE FROM " + table + " WHERE job_id = ?").param(jobId).update();
        }
    }

    /** For a new planner, which pins for itself what it reads. */
    void discardWithPins(long jobId) {
        discard(jobId);
        pins.release(jobId);
    }

    /** A planner that is stopped, or abandoned, leaves nothing behind. */
    @EventListener
    void discardIfCutShort(JobSettled settled) {
        Job job = settled.job();
        if (job.phase() == Phase.VALIDATING
                && (job.status() == JobStatus.STOPPED
                        || job.status() == JobStatus.ABANDONED
                        || job.status() == JobStatus.REJECTED)) {
            discard(job.id());
        }
    }
}
