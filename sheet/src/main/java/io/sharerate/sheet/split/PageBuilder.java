package io.sharerate.sheet.split;

import java.util.Arrays;

/** Collects sorted fragments into a page. */
final class PageBuilder {
    private static final int USUAL_CHARS = 32_768;

    private char[] chars = new char[2 * USUAL_CHARS];
    private int length;
    private int last;

    void add(SortedRun run) {
        int more = run.page[run.at + Fragments.LENGTH];
        if (length + more > chars.length) {
            chars = Arrays.copyOf(chars, 2 * (length + more));
        }
        System.arraycopy(run.page, run.at, chars, length, more);
        last = length;
        length += more;
    }

    boolean endsWithTrackOf(SortedRun run) {
        return length > 0 && Fragments.sameTrack(chars, last, run.page, run.at);
    }

    boolean full() {
        return length >= USUAL_CHARS;
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Hands over the page, and starts afresh. */
    char[] take() {
        char[] page = Arrays.copyOf(chars, length);
        length = 0;
        return page;
    }
}
