package io.sharerate.sheet.format;

import org.codehaus.stax2.typed.TypedValueDecoder;

/** Reads a row's or a cell's attribute as a number, without making a string of it. */
abstract class AttributeDecoder extends TypedValueDecoder {
    private static final int LARGEST = 50_000_000;

    /** The value of the attribute that was decoded last. */
    int value;

    int of(String text) {
        decode(text);
        return value;
    }

    @Override
    public void decode(String text) {
        decode(text.toCharArray(), 0, text.length());
    }

    @Override
    public void handleEmptyValue() {
        decode("");
    }

    /** The column of {@code AB12}, counted from 1, or 0 if it names none. */
    static final class Letters extends AttributeDecoder {
        @Override
        public void decode(char[] text, int start, int end) {
            int column = 0;
            for (int i = start; i < end && (text[i] > '9' || text[i] < '0'); i++) {
                if (text[i] >= 'A') {
                    column = Math.min(26 * column + (text[i] & 31), LARGEST);
                }
            }
            value = column;
        }
    }

    /** The 12 of {@code 12} or of {@code AB12}. */
    static final class Digits extends AttributeDecoder {
        @Override
        public void decode(char[] text, int start, int end) {
            int number = 0;
            for (int i = start; i < end; i++) {
                if (text[i] >= '0' && text[i] <= '9') {
                    number = Math.min(10 * number + (text[i] - '0'), LARGEST);
                }
            }
            value = number;
        }
    }

    /** A cell's type by its first letter, which only {@code str} shares with another. */
    static final class Type extends AttributeDecoder {
        static final char FORMULA_TEXT = 'f';

        @Override
        public void decode(char[] text, int start, int end) {
            value = start == end ? 'n' : end - start == "str".length() ? FORMULA_TEXT : text[start];
        }
    }
}
