/**
 * Owns the tables of months, revisions, catalogs, splits, lines and pins. {@link
 * io.sharerate.coordinator.store.Snapshot} says what a revision holds, and {@code SplitCursor} is the one cursor over
 * splits.
 */
package io.sharerate.coordinator.store;
