package io.sharerate.sheet.split;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.text.CharSlice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How rows are packed. A fragment is adjacent rows of one split, as chars: a million rows are then a few hundred arrays
 * that cost the collector nothing, and that go to disk as they are.
 *
 * <pre>
 * fragment: length, partner, right, sheet, number of rows, track, row...
 * row:      intent, number*, share*, start*, end*, title, role, holder, holder name      (* two chars)
 * text:     length, chars; or SAME for the title of the fragment's first row
 * </pre>
 */
@SuppressWarnings("EnumOrdinal")
final class Fragments {
    static final int LENGTH = 0;
    static final int PARTNER = 1;
    static final int RIGHT = 2;
    static final int SOURCE = 3;
    static final int ROWS = 4;
    static final int TRACK = 5;
    static final char SAME = Character.MAX_VALUE;
    /** Right codes: 0 for a bad row whose right is unreadable, then each {@link RightType}. */
    static final int RIGHT_CODES = RightType.values().length + 1;
    /** The most chars that a fragment of one row takes, even if every character is a surrogate pair. */
    static final int LONGEST_ROW = 20
            + 2
                    * (Identifiers.MAX_TRACK_ID
                            + Identifiers.MAX_TITLE
                            + Identifiers.MAX_ROLE
                            + Identifiers.MAX_HOLDER
                            + Identifiers.MAX_HOLDER_NAME);

    private static final int NUMBERS = 9;

    private Fragments() {}

    static char rightCode(@Nullable RightType right) {
        return (char) (right == null ? 0 : right.ordinal() + 1);
    }

    static boolean continues(char[] page, int fragment, int partner, char right, ParsedRow row) {
        return page[fragment + PARTNER] == partner
                && page[fragment + RIGHT] == right
                && page[fragment + SOURCE] == row.source
                && row.track.matches(page, fragment + TRACK + 1, page[fragment + TRACK]);
    }

    static void start(char[] page, int fragment, int partner, char right, ParsedRow row) {
        page[fragment + PARTNER] = (char) partner;
        page[fragment + RIGHT] = right;
        page[fragment + SOURCE] = (char) row.source;
        page[fragment + ROWS] = 0;
        page[fragment + LENGTH] = (char) (putText(page, fragment + TRACK, row.track) - fragment);
    }

    /** Returns where the fragment now ends. */
    static int addRow(char[] page, int fragment, Intent intent, ParsedRow row) {
        int at = fragment + page[fragment + LENGTH];
        page[at] = (char) intent.ordinal();
        putInt(page, at + 1, row.row);
        putInt(page, at + 3, row.share);
        putInt(page, at + 5, row.start);
        putInt(page, at + 7, row.end);
        at += NUMBERS;
        int firstTitle = firstTitle(page, fragment);
        if (at != firstTitle && row.title.matches(page, firstTitle + 1, page[firstTitle])) {
            page[at++] = SAME;
        } else {
            at = putText(page, at, row.title);
        }
        at = putText(page, putText(page, putText(page, at, row.role), row.holder), row.holderName);
        page[fragment + ROWS]++;
        page[fragment + LENGTH] = (char) (at - fragment);
        return at;
    }

    static int firstRow(char[] page, int fragment) {
        return fragment + TRACK + 1 + page[fragment + TRACK];
    }

    static int firstTitle(char[] page, int fragment) {
        return firstRow(page, fragment) + NUMBERS;
    }

    static String track(char[] page, int fragment) {
        return new String(page, fragment + TRACK + 1, page[fragment + TRACK]);
    }

    static boolean sameTrack(char[] a, int i, char[] b, int j) {
        return a[i + PARTNER] == b[j + PARTNER]
                && Arrays.equals(a, i + TRACK, firstRow(a, i), b, j + TRACK, firstRow(b, j));
    }

    /** What {@link Identifiers#compare} compares at this place of the track: 17 bits. */
    static int trackChar(char[] page, int fragment, int index) {
        char c = index < page[fragment + TRACK] ? page[fragment + TRACK + 1 + index] : ' ';
        return Character.isSurrogate(c) ? c + 0x10000 : c;
    }

    static int compareTracks(char[] a, int i, char[] b, int j) {
        int order = 0;
        for (int index = 0, length = Math.max(a[i + TRACK], b[j + TRACK]); order == 0 && index < length; index++) {
            order = trackChar(a, i, index) - trackChar(b, j, index);
        }
        return order;
    }

    static int getInt(char[] page, int at) {
        return page[at] << 16 | page[at + 1];
    }

    private static void putInt(char[] page, int at, int value) {
        page[at] = (char) (value >>> 16);
        page[at + 1] = (char) value;
    }

    private static int putText(char[] page, int at, CharSlice text) {
        page[at] = (char) text.length();
        if (!text.isEmpty()) {
            text.copyTo(page, at + 1);
        }
        return at + 1 + text.length();
    }
}
