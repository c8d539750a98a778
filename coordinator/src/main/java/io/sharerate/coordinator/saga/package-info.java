/** Runs a sealed plan: dispatches chunks, follows their acknowledgments, publishes, and obeys the operator. */
package io.sharerate.coordinator.saga;
