package io.sharerate.coordinator.job;

/**
 * Some of one partner's changes, as a waiting job shows them. A row of the database for each change would cost as much as
 * making the change.
 *
 * @param first the number of its first change in the job
 * @param changes a row of text for each
 * @param lines the lines of these changes that are not stored yet, in the same order
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record PreviewPage(
        int first, String partner, int added, int changed, int removed, int missing, byte[] changes, byte[] lines) {
    public int bytes() {
        return changes.length + lines.length;
    }
}
