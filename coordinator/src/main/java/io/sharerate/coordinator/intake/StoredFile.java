package io.sharerate.coordinator.intake;

/**
 * A file of a job.
 *
 * @param kept false once a purge has removed its content
 */
public record StoredFile(long id, String name, long size, String sha256, boolean kept) {}
