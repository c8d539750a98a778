package io.sharerate.coordinator.store;

import io.sharerate.model.Digest;
import io.sharerate.model.RightType;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A head's splits without their titles, end to end in one buffer, where they cost the garbage collector nothing. */
public final class PackedSplits {
    private static final int FIXED_BYTES = Short.BYTES + 2 + Integer.BYTES + 3 * Long.BYTES;

    private final ByteBuffer all;
    private final Map<String, ByteBuffer> byPartner = new HashMap<>();

    private PackedSplits(int bytes) {
        all = ByteBuffer.allocate(bytes);
    }

    /** Empty if they do not fit, or if a job has marked or added any. The splits come by partner. */
    static Optional<PackedSplits> of(Cursor<StoredSplit> splits, int head, int bytes) {
        PackedSplits packed = new PackedSplits(bytes);
        StoredSplit split = splits.next();
        while (split != null) {
            String partner = split.partner();
            int start = packed.all.position();
            for (; split != null && split.partner().equals(partner); split = splits.next()) {
                if (split.addedIn() > head || split.removedIn() != MonthRepository.NOT_REMOVED || !packed.add(split)) {
                    return Optional.empty();
                }
            }
            packed.byPartner.put(partner, packed.all.slice(start, packed.all.position() - start));
        }
        return Optional.of(packed);
    }

    private boolean add(StoredSplit split) {
        byte[] track = split.trackId().getBytes(StandardCharsets.UTF_8);
        if (all.remaining() < FIXED_BYTES + track.length) {
            return false;
        }
        all.putShort((short) track.length)
                .put(track)
                .put((byte) StoredSplit.RIGHTS.indexOf(split.right()))
                .putInt(split.addedIn())
                .putLong(split.linesId())
                .put((byte) split.filled())
                .putLong(split.digest().high())
                .putLong(split.digest().low());
        return true;
    }

    public Cursor<StoredSplit> read(String partner, Collection<RightType> rights) {
        ByteBuffer rest =
                byPartner.getOrDefault(partner, ByteBuffer.allocate(0)).duplicate();
        return () -> {
            while (rest.hasRemaining()) {
                byte[] track = new byte[rest.getShort()];
                rest.get(track);
                StoredSplit split = new StoredSplit(
                        partner,
                        new String(track, StandardCharsets.UTF_8),
                        StoredSplit.RIGHTS.get(rest.get()),
                        rest.getInt(),
                        MonthRepository.NOT_REMOVED,
                        rest.getLong(),
                        Byte.toUnsignedInt(rest.get()),
                        new Digest(rest.getLong(), rest.getLong()),
                        null,
                        null);
                if (rights.contains(split.right())) {
                    return split;
                }
            }
            return null;
        };
    }
}
