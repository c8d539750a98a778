package io.sharerate.model;

import java.security.MessageDigest;
import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Digests every stored value of a split, whatever the order of its lines. Digests are stored, so the encoding here must
 * never change. Use one digester per thread.
 */
public final class Digester {
    private final MessageDigest sha256 = Sha256.start();
    private byte[] bytes = new byte[1024];
    private int length;

    public Digest digest(Split split) {
        length = 0;
        text(split.title());
        Line[] lines = split.lines().toArray(new Line[0]);
        Arrays.sort(lines, Digester::compare);
        for (Line line : lines) {
            text(line.role());
            text(line.holder());
            text(line.holderName());
            number(line.share());
            number(day(line.start()));
            number(day(line.end()));
        }
        sha256.update(bytes, 0, length);
        return Digest.of(sha256.digest());
    }

    private static int compare(Line a, Line b) {
        int order = Integer.compare(a.share(), b.share());
        order = order != 0 ? order : compare(a.holder(), b.holder());
        order = order != 0 ? order : compare(a.role(), b.role());
        order = order != 0 ? order : compare(a.holderName(), b.holderName());
        order = order != 0 ? order : Integer.compare(day(a.start()), day(b.start()));
        return order != 0 ? order : Integer.compare(day(a.end()), day(b.end()));
    }

    private static int compare(@Nullable String a, @Nullable String b) {
        return a == null || b == null ? Boolean.compare(a != null, b != null) : a.compareTo(b);
    }

    private static int day(@Nullable LocalDate date) {
        return date == null ? 0 : date.getYear() << 9 | date.getMonthValue() << 5 | date.getDayOfMonth();
    }

    private void text(@Nullable String text) {
        number(text == null ? 0 : text.length() + 1);
        for (int i = 0; text != null && i < text.length(); i++) {
            number(text.charAt(i));
        }
    }

    /** Seven bits to a byte, the highest bit saying that more follow. */
    private void number(int value) {
        if (length + 5 > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        }
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }
}
