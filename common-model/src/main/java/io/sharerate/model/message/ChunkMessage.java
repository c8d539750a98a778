package io.sharerate.model.message;

/** Names a chunk: a command to work on it, or the acknowledgment that its row has changed. */
public record ChunkMessage(int version, long job, int chunk) {
    public static ChunkMessage of(long job, int chunk) {
        return new ChunkMessage(1, job, chunk);
    }

    public String key() {
        return job + "-" + chunk;
    }
}
