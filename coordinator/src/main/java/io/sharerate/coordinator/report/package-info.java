/**
 * Answers questions about rates, months, jobs and the installation. It changes nothing, and only records its downloads
 * in the audit log.
 */
package io.sharerate.coordinator.report;
