package io.sharerate.model;

import java.nio.ByteBuffer;

/** 128 bits that stand for a split's title and lines. See {@link Digester}. */
public record Digest(long high, long low) {
    public static Digest of(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        return new Digest(buffer.getLong(), buffer.getLong());
    }
}
