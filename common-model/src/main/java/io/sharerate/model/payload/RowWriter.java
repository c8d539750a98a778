package io.sharerate.model.payload;

import io.sharerate.model.Line;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows in the text format of MySQL's {@code LOAD DATA}, so that a worker can pass a payload on as it is. It fills
 * bytes directly, because a month has tens of millions of fields.
 */
public final class RowWriter {
    private static final int LONGEST_NUMBER = Long.toString(Long.MAX_VALUE).length();

    private byte[] bytes = new byte[4096];
    private int length;

    public RowWriter text(@Nullable String text) {
        if (text == null) {
            return nothing();
        }
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        reserve(2 * utf8.length);
        for (byte b : utf8) {
            if (b == '\\' || b == '\t' || b == '\n') {
                bytes[length++] = '\\';
                bytes[length++] = b == '\t' ? (byte) 't' : b == '\n' ? (byte) 'n' : b;
            } else {
                bytes[length++] = b;
            }
        }
        return endField();
    }

    public RowWriter number(long value) {
        if (value == Long.MIN_VALUE) {
            return text(Long.toString(value));
        }
        if (value < 0) {
            reserve(1);
            bytes[length++] = '-';
        }
        long size = Math.abs(value);
        int width = 1;
        for (long limit = 10; width < LONGEST_NUMBER && size >= limit; limit *= 10) {
            width++;
        }
        digits(size, width, '\t');
        return this;
    }

    /** A share in millionths of a percent, as a decimal number. */
    public RowWriter share(int share) {
        number(share / Line.ONE_PERCENT);
        if (share % Line.ONE_PERCENT != 0) {
            bytes[length - 1] = '.';
            digits(share % Line.ONE_PERCENT, Line.SHARE_SCALE, '\t');
        }
        return this;
    }

    public RowWriter date(@Nullable LocalDate date) {
        if (date == null) {
            return nothing();
        }
        digits(date.getYear(), 4, '-');
        digits(date.getMonthValue(), 2, '-');
        digits(date.getDayOfMonth(), 2, '\t');
        return this;
    }

    /** Ends the row with the fields that start at {@code from} in rows written before, and returns where the next start. */
    public int endRowWith(byte[] rows, int from) {
        int end = from;
        while (rows[end] != '\n') {
            end++;
        }
        reserve(end - from);
        System.arraycopy(rows, from, bytes, length, end + 1 - from);
        length += end + 1 - from;
        return end + 1;
    }

    public void endRow() {
        bytes[length - 1] = '\n';
    }

    public int length() {
        return length;
    }

    /** Hands over what was written, and starts afresh. */
    public byte[] take() {
        byte[] rows = Arrays.copyOf(bytes, length);
        length = 0;
        return rows;
    }

    private RowWriter nothing() {
        reserve(2);
        bytes[length++] = '\\';
        bytes[length++] = 'N';
        return endField();
    }

    private void digits(long value, int width, char after) {
        reserve(width);
        long rest = value;
        int at = length + width;
        // Two at a time, since each division waits for the one before.
        for (; at - length >= 2; rest /= 100) {
            int pair = (int) (rest % 100);
            bytes[--at] = (byte) ('0' + pair % 10);
            bytes[--at] = (byte) ('0' + pair / 10);
        }
        if (at > length) {
            bytes[length] = (byte) ('0' + rest % 10);
        }
        length += width;
        bytes[length++] = (byte) after;
    }

    private RowWriter endField() {
        bytes[length++] = '\t';
        return this;
    }

    /** Makes room for a field of this size and its separator. */
    private void reserve(int size) {
        if (length + size >= bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + size));
        }
    }
}
