package io.sharerate.sheet.split;

import io.sharerate.sheet.Intent;
import java.util.Arrays;

/** Fragments in the order that they were read, which can be walked in sorted order. */
final class FragmentBuffer {
    private static final int PAGE_BITS = 16;
    private static final int PAGE = (1 << PAGE_BITS) - 1;
    private static final int INDEX_BITS = 23;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;
    private static final int KEY_BITS = 63 - INDEX_BITS;
    private static final int NARROW = 7;
    private static final int WIDE = 17;

    private char[][] pages = new char[16][];
    private int pageCount;
    private char[] page = {};
    private int used;
    private int fragment = -1;
    private int[] positions = new int[1024];
    private int count;

    long bytes() {
        return (long) pageCount * PAGE * Character.BYTES + (long) count * (Integer.BYTES + Long.BYTES);
    }

    /** Returns whether the row is of the same split as the one before. */
    boolean add(int partner, char right, Intent intent, ParsedRow row) {
        boolean continues = fragment >= 0 && Fragments.continues(page, fragment, partner, right, row);
        boolean fits = used + Fragments.LONGEST_ROW <= page.length;
        if (!fits) {
            newPage();
        }
        if (!continues || !fits) {
            if (count == positions.length) {
                positions = Arrays.copyOf(positions, 2 * count);
            }
            fragment = used;
            positions[count++] = (pageCount - 1) << PAGE_BITS | fragment;
            Fragments.start(page, fragment, partner, right, row);
        }
        used = Fragments.addRow(page, fragment, intent, row);
        return continues;
    }

    /** Sorts plain longs, each a few characters of a track above its fragment's index, and then each run of ties. */
    SortedRun sorted(int[] partnerRanks) {
        long[] keys = new long[count];
        for (int i = 0; i < count; i++) {
            keys[i] = (long) partnerRanks[page(i)[offset(i) + Fragments.PARTNER]] << INDEX_BITS | i;
        }
        sortTies(keys, 0, count, 0);
        return new SortedRun() {
            private int read;

            @Override
            boolean next() {
                if (read == keys.length) {
                    return false;
                }
                int index = (int) keys[read++] & INDEX_MASK;
                page = page(index);
                at = offset(index);
                return true;
            }
        };
    }

    private void sortTies(long[] keys, int from, int to, int depth) {
        Arrays.sort(keys, from, to);
        for (int start = from, end; start < to; start = end) {
            end = start + 1;
            while (end < to && keys[end] >>> INDEX_BITS == keys[start] >>> INDEX_BITS) {
                end++;
            }
            int taken = end - start > 1 ? rekey(keys, start, end, depth, NARROW) : 0;
            if (taken > 0) {
                sortTies(keys, start, end, depth + taken);
            }
        }
    }

    /** Keys the range by its tracks' next characters, and returns how many it took: 0 if no track has any left. */
    private int rekey(long[] keys, int from, int to, int depth, int bits) {
        int chars = KEY_BITS / bits;
        int longest = 0;
        int seen = 0;
        for (int i = from; i < to; i++) {
            int index = (int) keys[i] & INDEX_MASK;
            char[] holder = page(index);
            int at = offset(index);
            long key = 0;
            for (int n = 0; n < chars; n++) {
                int c = Fragments.trackChar(holder, at, depth + n);
                seen |= c;
                key = key << bits | c;
            }
            longest = Math.max(longest, holder[at + Fragments.TRACK]);
            keys[i] = key << INDEX_BITS | index;
        }
        if (seen >>> bits != 0) {
            return rekey(keys, from, to, depth, WIDE);
        }
        return longest > depth ? chars : 0;
    }

    private char[] page(int index) {
        return pages[positions[index] >>> PAGE_BITS];
    }

    private int offset(int index) {
        return positions[index] & PAGE;
    }

    private void newPage() {
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount);
        }
        page = new char[PAGE];
        pages[pageCount++] = page;
        used = 0;
    }
}
