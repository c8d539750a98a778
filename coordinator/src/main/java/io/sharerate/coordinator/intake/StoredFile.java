package io.sharerate.coordinator.intake;

/**
 * A file of a job.
 *
 * @param contentId the upload that holds its bytes: itself, or an earlier one with the same content
 * @param kept false once a purge has given it up
 */
public record StoredFile(long id, String name, long size, String sha256, boolean kept, long contentId) {}
