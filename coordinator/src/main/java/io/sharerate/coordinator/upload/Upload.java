package io.sharerate.coordinator.upload;

/**
 * A file of a job.
 *
 * @param kept false once a purge has removed its content
 */
public record Upload(long id, String name, long size, String sha256, boolean kept) {}
