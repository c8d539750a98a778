package io.sharerate.model;

import java.util.Locale;

/** How long identifiers and names may be, in code points, and how identifiers compare. */
public final class Identifiers {
    public static final int MAX_PARTNER = 40;
    public static final int MAX_TRACK_ID = 64;
    public static final int MAX_TITLE = 500;
    public static final int MAX_ROLE = 60;
    public static final int MAX_HOLDER = 100;
    public static final int MAX_HOLDER_NAME = 300;

    private Identifiers() {}

    /** The order of MySQL's {@code utf8mb4_bin}: by code point, with the shorter text padded by spaces. */
    public static int compare(String a, String b) {
        int length = Math.max(a.length(), b.length());
        for (int i = 0; i < length; i++) {
            char x = i < a.length() ? a.charAt(i) : ' ';
            char y = i < b.length() ? b.charAt(i) : ' ';
            if (x != y) {
                return rank(x) - rank(y);
            }
        }
        return 0;
    }

    /** What two spellings of a partner's code share when they differ only in letter case. */
    public static String fold(String code) {
        return code.toUpperCase(Locale.ROOT);
    }

    // A surrogate stands for a code point above every other char.
    private static int rank(char c) {
        return Character.isSurrogate(c) ? c + 0x10000 : c;
    }
}
