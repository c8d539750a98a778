package io.sharerate.model;

/** Where a chunk stands. A worker touches only a chunk that is {@link #SENT}. */
public enum ChunkStatus {
    /** Not sent yet, called back, or backing off after an error. */
    WAITING,
    SENT,
    DONE,
    /** Out of attempts, which the coordinator has yet to notice. */
    FAILED,
    /** Out of attempts, and its command is on the dead-letter topic. */
    DEAD,
    CANCELLED
}
