package io.sharerate.coordinator.job;

/** Tells metrics and waiting requests that a job has stopped moving. It may be missed, so no listener writes. */
public record JobSettled(Job job) {}
