package io.sharerate.coordinator.request;

/**
 * The kinds of heavy request. Each waits only for turns of its own kind. A request uses one connection at a time, so
 * together they take at most half of the pool.
 */
public enum RequestKind {
    /** Reads a whole month or file, a batch at a time. */
    REPORT(4, 24L << 20),
    /** Reads one page, which is nearly always small. */
    LOOKUP(4, 0),
    /** Copies files that have arrived into the database. */
    UPLOAD(4, 0);

    final int atOnce;
    /** What it reserves to begin with. */
    final long bytes;

    RequestKind(int atOnce, long bytes) {
        this.atOnce = atOnce;
        this.bytes = bytes;
    }
}
