/**
 * Compares splits, cuts a change into chunks, and says why a change should wait. These are rules on records, which run
 * no SQL. A job's change and the comparison of two revisions come of the same {@code SortedMerge}.
 */
package io.sharerate.coordinator.diff;
