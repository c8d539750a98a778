/**
 * Turns a job into chunks for the workers, or into a preview for approval. {@code PlanScheduler} picks the jobs, and
 * {@code Planner} plans one.
 */
package io.sharerate.coordinator.plan;
