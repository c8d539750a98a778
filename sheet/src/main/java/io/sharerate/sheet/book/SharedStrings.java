package io.sharerate.sheet.book;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import java.util.ArrayList;
import java.util.List;

/** A workbook's table of texts, packed, and read only as far as its cells have asked. */
final class SharedStrings {
    private static final int PAGE_BITS = 16;
    private static final int PAGE = 1 << PAGE_BITS;

    /** Adds the next text to the table, or answers false if there is none. */
    interface Source {
        boolean addNext(SharedStrings table);
    }

    private final Source source;
    // Each text is its length and then its characters, within one page.
    private final List<char[]> pages = new ArrayList<>();
    private final List<int[]> positions = new ArrayList<>();
    private int used = PAGE;
    private int count;

    SharedStrings(Source source) {
        this.source = source;
    }

    static SharedStrings none() {
        return new SharedStrings(table -> false);
    }

    void add(char[] text, int length) {
        if (length > Limits.CELL_CHARS) {
            throw Refusal.rowTooLarge();
        }
        if (count == Limits.SHARED_STRINGS || pages.size() > Limits.SHARED_CHARS / PAGE) {
            throw new Refusal(Cause.TOO_MUCH_TEXT, Limits.SHARED_STRINGS, Limits.SHARED_CHARS);
        }
        if (used + 1 + length > PAGE) {
            pages.add(new char[PAGE]);
            used = 0;
        }
        if (count % PAGE == 0) {
            positions.add(new int[PAGE]);
        }
        positions.get(count >>> PAGE_BITS)[count % PAGE] = (pages.size() - 1) << PAGE_BITS | used;
        char[] page = pages.get(pages.size() - 1);
        page[used] = (char) length;
        System.arraycopy(text, 0, page, used + 1, length);
        used += 1 + length;
        count++;
    }

    void load(int index, Span target) {
        while (index >= count || index < 0) {
            if (index < 0 || !source.addNext(this)) {
                throw new Refusal(Cause.DAMAGED);
            }
        }
        int position = positions.get(index >>> PAGE_BITS)[index & (PAGE - 1)];
        char[] page = pages.get(position >>> PAGE_BITS);
        int at = position & (PAGE - 1);
        target.set(page, at + 1, at + 1 + page[at]);
    }
}
