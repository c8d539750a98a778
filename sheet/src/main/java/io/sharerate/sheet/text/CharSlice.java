package io.sharerate.sheet.text;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A movable view of characters that never change, so that a cell costs no {@code String}. */
public final class CharSlice {
    private static final char[] NONE = {};
    private static final int EXACT_DIGITS = 15;
    private static final double[] TENS = IntStream.rangeClosed(0, EXACT_DIGITS)
            .mapToDouble(n -> Math.pow(10, n))
            .toArray();

    private char[] chars = NONE;
    private int from;
    private int to;

    public static CharSlice of(String text) {
        CharSlice span = new CharSlice();
        span.set(text);
        return span;
    }

    /** The value of up to 15 digits with an optional point, exactly as {@code parseDouble} gives it; otherwise NaN. */
    public static double decimal(char[] chars, int from, int to) {
        long digits = 0;
        int point = -1;
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c >= '0' && c <= '9') {
                digits = digits * 10 + (c - '0');
            } else if (c == '.' && point < 0) {
                point = i;
            } else {
                return Double.NaN;
            }
        }
        int count = to - from - (point < 0 ? 0 : 1);
        if (count == 0 || count > EXACT_DIGITS) {
            return Double.NaN;
        }
        return point < 0 ? (double) digits : digits / TENS[to - point - 1];
    }

    public double decimal() {
        return decimal(chars, from, to);
    }

    public void set(char[] chars, int from, int to) {
        // Storing a reference costs the collector more than comparing it.
        if (this.chars != chars) {
            this.chars = chars;
        }
        this.from = from;
        this.to = to;
    }

    public void set(CharSlice other) {
        set(other.chars, other.from, other.to);
    }

    public void set(String text) {
        set(text.toCharArray(), 0, text.length());
    }

    public void clear() {
        to = from;
    }

    public void trim() {
        while (from < to && Text.blank(chars[from])) {
            from++;
        }
        while (from < to && Text.blank(chars[to - 1])) {
            to--;
        }
    }

    /** Whether the text is certain to be in Unicode NFC, with one character to a code point. */
    public boolean plain() {
        for (int i = from; i < to; i++) {
            if (!Text.plain(chars[i])) {
                return false;
            }
        }
        return true;
    }

    public int length() {
        return to - from;
    }

    public boolean isEmpty() {
        return from == to;
    }

    public char charAt(int index) {
        return chars[from + index];
    }

    public void copyTo(char[] target, int at) {
        System.arraycopy(chars, from, target, at, to - from);
    }

    public boolean matches(char[] other, int at, int length) {
        if (length != to - from) {
            return false;
        }
        // Identifiers tend to differ at their ends.
        for (int i = length - 1; i >= 0; i--) {
            if (chars[from + i] != other[at + i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharSlice span && matches(span.chars, span.from, span.length());
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + chars[i];
        }
        return hash;
    }

    @Override
    public String toString() {
        return new String(chars, from, to - from);
    }
}
