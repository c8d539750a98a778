package io.sharerate.coordinator.request;

/** Why a job was rejected or failed, or what holds it up. The names are stored. Their words are in {@code failures_*.properties}. */
public enum FailureCode {
    UPLOAD_ERRORS,
    LINE_ERRORS,
    CLOSED_BEFORE_START,
    CLOSED_MEANWHILE,
    PLANNER_DIED,
    WORKER_DIED,
    CHUNK_DEAD,
    NOT_REPLAYED,
    COUNTS_DIFFER,
    REPLICA_SILENT,
    REPLICA_BEHIND,
    REPLICA_AWAY,
    /** Its one argument is the error text of a database or a library. */
    TECHNICAL;

    String key() {
        return "failure." + this;
    }
}
