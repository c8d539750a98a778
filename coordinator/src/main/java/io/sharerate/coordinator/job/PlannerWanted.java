package io.sharerate.coordinator.job;

/** Announced on this coordinator once a job that needs a planner has been committed. */
public record PlannerWanted() {}
