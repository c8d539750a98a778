package io.sharerate.coordinator.job;

/**
 * What a sealed plan promises, which is all that a restart needs beside the chunk rows.
 *
 * @param draftRevision the revision that the chunks write
 */
public record JobContext(
        int draftRevision, int chunks, long splitsToDelete, long splitsToRegister, long linesToRegister) {
    public static final JobContext UNPLANNED = new JobContext(0, 0, 0, 0, 0);
}
