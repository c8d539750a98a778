package io.sharerate.coordinator.job;

/** Announced inside the transaction in which a job stops moving by itself, for good or until someone acts. */
public record JobSettled(Job job) {}
