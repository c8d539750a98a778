package io.sharerate.coordinator.job;

import io.sharerate.service.Json;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table {@code held_plan}, which has a row while a job's unsealed chunks are a whole plan. The caller holds the job's lock. */
@Component
public class HeldPlanRepository {
    /** Digests of all that a plan was worked out from. The layouts are apart, because approving the job may save one. */
    public record Inputs(String state, String layouts) {}

    public record HeldPlan(JobContext context, Inputs inputs) {}

    private final JdbcClient jdbc;

    HeldPlanRepository(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void save(long job, HeldPlan plan) {
        jdbc.sql("INSERT INTO held_plan (job_id, context, state, layouts) VALUES (?, ?, ?, ?)")
                .params(
                        job,
                        Json.write(plan.context()),
                        plan.inputs().state(),
                        plan.inputs().layouts())
                .update();
    }

    public Optional<HeldPlan> find(long job) {
        return jdbc.sql("SELECT context, state, layouts FROM held_plan WHERE job_id = ?")
                .param(job)
                .query((row, n) -> new HeldPlan(
                        Json.read(row.getString(1), JobContext.class), new Inputs(row.getString(2), row.getString(3))))
                .optional();
    }

    /** Lets the plan stand across one change of the layouts, if it stood before. */
    void acceptLayouts(long job, String before, String after) {
        jdbc.sql("UPDATE held_plan SET layouts = ? WHERE job_id = ? AND layouts = ?")
                .params(after, job, before)
                .update();
    }

    void delete(long job) {
        jdbc.sql("DELETE FROM held_plan WHERE job_id = ?").param(job).update();
    }
}
