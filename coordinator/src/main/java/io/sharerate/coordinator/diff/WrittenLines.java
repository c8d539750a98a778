package io.sharerate.coordinator.diff;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongSupplier;
import java.util.zip.CRC32C;

/**
 * Remembers the sets of lines that a job has written, so that a later split with the same lines can point at them. A hash
 * only finds candidates: two sets are the same if their rows are, byte for byte and in any order.
 *
 * <p>Sets lie end to end in one buffer, because a map's objects would keep the garbage collector busy even for a file
 * that repeats nothing. When the buffer is full, all are forgotten, and each may be written once more.
 */
final class WrittenLines {
    /** With their table, these take at most 16 MB. */
    static final int MOST_BYTES = 12 << 20;

    private static final int MOST_SETS = 1 << 18;
    private static final int FIRST_SLOTS = 64;
    /** Bounds the time for sets that were made to collide. Others never come near it. */
    private static final int MOST_PROBES = 200;
    /** A set's rows follow its ID and their length. */
    private static final int HEADER = Long.BYTES + Integer.BYTES;

    private final int mostBytes;
    private final CRC32C crc = new CRC32C();
    private ByteBuffer sets = ByteBuffer.allocate(1 << 12);
    /** An open-addressed table. A slot has a set's hash in its high half and the place of its rows in the low, or is 0. */
    private long[] slots = new long[FIRST_SLOTS];

    private int count;

    WrittenLines(int mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** The ID of an earlier set with these rows, each of which ends in a newline. Failing that, they get a new ID. */
    long idOf(byte[] rows, LongSupplier newId) {
        int hash = hash(rows);
        int slot = hash & (slots.length - 1);
        for (int probes = 0; slots[slot] != 0; probes++) {
            int place = (int) slots[slot];
            if ((int) (slots[slot] >> 32) == hash && hasRows(place, rows)) {
                return sets.getLong(place - HEADER);
            } else if (probes == MOST_PROBES) {
                return newId.getAsLong();
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        long id = newId.getAsLong();
        if (HEADER + rows.length <= mostBytes) {
            makeRoom(HEADER + rows.length);
            sets.putLong(id).putInt(rows.length);
            add((long) hash << 32 | sets.position());
            sets.put(rows);
            count++;
        }
        return id;
    }

    void forget() {
        sets.clear();
        slots = new long[FIRST_SLOTS];
        count = 0;
    }

    /** A sum, so that the order of the rows does not count. */
    private int hash(byte[] rows) {
        long sum = 0;
        int start = 0;
        for (int at = 0; at < rows.length; at++) {
            if (rows[at] == '\n') {
                crc.reset();
                crc.update(rows, start, at - start);
                sum += crc.getValue();
                start = at + 1;
            }
        }
        return Long.hashCode(sum);
    }

    private boolean hasRows(int place, byte[] rows) {
        byte[] all = sets.array();
        return sets.getInt(place - Integer.BYTES) == rows.length
                && (Arrays.equals(all, place, place + rows.length, rows, 0, rows.length)
                        || Arrays.equals(sorted(all, place, rows.length), sorted(rows, 0, rows.length)));
    }

    private static String[] sorted(byte[] bytes, int from, int length) {
        String[] rows = new String(bytes, from, length, StandardCharsets.ISO_8859_1).split("\n", -1);
        Arrays.sort(rows);
        return rows;
    }

    private void makeRoom(int bytes) {
        if (count == MOST_SETS || sets.position() + bytes > mostBytes) {
            forget();
        }
        if (sets.remaining() < bytes) {
            sets = ByteBuffer.allocate(Math.min(mostBytes, 4 * (sets.position() + bytes)))
                    .put(sets.flip());
        }
        if (2 * count == slots.length) {
            long[] full = slots;
            slots = new long[2 * full.length];
            for (long entry : full) {
                if (entry != 0) {
                    add(entry);
                }
            }
        }
    }

    private void add(long entry) {
        int slot = (int) (entry >> 32) & (slots.length - 1);
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
    }
}
