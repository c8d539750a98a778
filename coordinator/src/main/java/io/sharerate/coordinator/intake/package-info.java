/** Takes jobs in: stores their files, recognizes an upload that was sent before, and queues each job. */
package io.sharerate.coordinator.intake;
