package io.sharerate.coordinator.diff;

import io.sharerate.model.Digest;
import io.sharerate.model.Sha256;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Stands for a whole change, so that what is carried out can be checked to be what was approved. */
public final class Fingerprint implements Consumer<SplitChange> {
    private static final Digest NOTHING = new Digest(0, 0);

    private final MessageDigest sha256 = Sha256.start();

    @Override
    public void accept(SplitChange change) {
        byte[] partner = change.partner().getBytes(StandardCharsets.UTF_8);
        byte[] track = change.key().trackId().getBytes(StandardCharsets.UTF_8);
        Digest before = change.before() == null ? NOTHING : change.before().digest();
        Digest after = change.after() == null ? NOTHING : change.after().digest();
        sha256.update(ByteBuffer.allocate(42 + partner.length + track.length)
                .put((byte) change.kind().name().charAt(0))
                .put((byte) change.key().right().name().charAt(0))
                .putInt(partner.length)
                .put(partner)
                .putInt(track.length)
                .put(track)
                .putLong(before.high())
                .putLong(before.low())
                .putLong(after.high())
                .putLong(after.low())
                .array());
    }

    public String finish() {
        return HexFormat.of().formatHex(sha256.digest());
    }
}
