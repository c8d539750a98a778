/** The delete worker's SQL: marking splits as removed, undoing that, and purging. */
package io.sharerate.delete;
