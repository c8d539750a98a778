package io.sharerate.model;

import java.util.Locale;

/**
 * The tables in which finished jobs leave rows behind, keyed by an owner and {@code n}. A payload row that discards some
 * holds the name here, the owner's ID, and the first and last {@code n}.
 */
public enum DiscardableTable {
    UPLOAD_PART("upload_id", 20),
    CHUNK_PAYLOAD("job_id", 50),
    PREVIEW("job_id", 20_000);

    private final String owner;
    private final int rowsPerChunk;

    DiscardableTable(String owner, int rowsPerChunk) {
        this.owner = owner;
        this.rowsPerChunk = rowsPerChunk;
    }

    public String table() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String owner() {
        return owner;
    }

    public int rowsPerChunk() {
        return rowsPerChunk;
    }
}
