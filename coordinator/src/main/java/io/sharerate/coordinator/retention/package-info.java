/** Decides which revisions, files and payloads are old enough to purge, and submits the purges. */
package io.sharerate.coordinator.retention;
