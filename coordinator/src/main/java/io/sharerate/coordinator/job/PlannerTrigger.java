package io.sharerate.coordinator.job;

/** Has this coordinator look for jobs to plan now. {@link io.sharerate.coordinator.plan.PlanScheduler#wake} does it. */
public interface PlannerTrigger {
    void wake();
}
