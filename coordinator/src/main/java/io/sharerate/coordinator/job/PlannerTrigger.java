package io.sharerate.coordinator.job;

/** Has this coordinator look for jobs to plan now. The {@code plan} package implements it. */
public interface PlannerTrigger {
    void wake();
}
