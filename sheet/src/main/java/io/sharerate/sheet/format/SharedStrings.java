package io.sharerate.sheet.format;

import io.sharerate.sheet.text.CharSlice;

/** A workbook's table of texts, packed, and read only as far as its cells have asked. */
final class SharedStrings {
    static final long MAX_BYTES = 2L * FormatLimits.SHARED_CHARS + 4L * FormatLimits.SHARED_STRINGS;

    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;

    /** A text's marks are kept in the bits of its position that no page needs. */
    private static final int POSITION_BITS = 29;

    /** Adds the next text to the table, or returns false if there is none. */
    interface Loader {
        boolean addNext(SharedStrings table);
    }

    private final Loader loader;
    // Each text is its length and then its characters, within one page.
    private final char[][] pages = new char[FormatLimits.SHARED_CHARS / PAGE + 1][];
    private final int[][] positions = new int[FormatLimits.SHARED_STRINGS / PAGE + 1][];
    private int pageCount;
    private int used = PAGE;
    private int count;

    SharedStrings(Loader loader) {
        this.loader = loader;
    }

    static SharedStrings none() {
        return new SharedStrings(table -> false);
    }

    void add(char[] text, int length, int marks) {
        if (length > FormatLimits.CELL_CHARS) {
            throw FileRefusedException.rowTooLarge();
        }
        if (count == FormatLimits.SHARED_STRINGS || pageCount == pages.length) {
            throw new FileRefusedException(
                    FormatError.TOO_MUCH_TEXT, FormatLimits.SHARED_STRINGS, FormatLimits.SHARED_CHARS);
        }
        if (used + 1 + length > PAGE) {
            pages[pageCount++] = new char[PAGE];
            used = 0;
        }
        if (count % PAGE == 0) {
            positions[count >>> PAGE_BITS] = new int[PAGE];
        }
        positions[count >>> PAGE_BITS][count % PAGE] = marks << POSITION_BITS | (pageCount - 1) << PAGE_BITS | used;
        char[] page = pages[pageCount - 1];
        page[used] = (char) length;
        System.arraycopy(text, 0, page, used + 1, length);
        used += 1 + length;
        count++;
    }

    /** Where a text that was {@linkplain #require required} is, and how long, for {@link #load}. */
    long place(int index) {

        int position = positions[index >>> PAGE_BITS][index & (PAGE - 1)] & ((1 << POSITION_BITS) - 1);
        return (long) position << 32 | pages[position >>> PAGE_BITS][position & (PAGE - 1)];
    }

    int marks(int index) {
        return positions[index >>> PAGE_BITS][index & (PAGE - 1)] >>> POSITION_BITS;
    }

    void load(long place, CharSlice target) {
        int position = (int) (place >>> 32);
        int from = (position & (PAGE - 1)) + 1;
        target.set(pages[position >>> PAGE_BITS], from, from + (int) place);
    }

    /** Reads on until the table has so many texts. */
    void require(long texts) {
        while (count < texts) {
            if (!loader.addNext(this)) {
                throw new FileRefusedException(FormatError.DAMAGED);
            }
        }
    }
}
