package io.sharerate.model.payload;

import com.github.luben.zstd.Zstd;

/** How payloads and reports are compressed for storage. */
public final class Compression {
    private static final int FASTEST = 1;

    private Compression() {}

    public static byte[] pack(byte[] plain) {
        return Zstd.compress(plain, FASTEST);
    }

    public static byte[] unpack(byte[] packed) {
        return Zstd.decompress(packed, Math.toIntExact(Zstd.getFrameContentSize(packed)));
    }
}
