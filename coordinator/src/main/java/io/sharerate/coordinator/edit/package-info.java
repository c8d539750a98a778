/** Edits of single splits, and how they outlast the partner's next files. */
package io.sharerate.coordinator.edit;
