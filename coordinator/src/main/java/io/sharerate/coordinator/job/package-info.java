/** What a job is, the state machine that moves it, and all writes to its tables. */
package io.sharerate.coordinator.job;
