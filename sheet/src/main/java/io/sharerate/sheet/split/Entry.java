package io.sharerate.sheet.split;

import io.sharerate.sheet.book.Span;
import io.sharerate.sheet.value.Days;

/** The values of one row on their way to the {@link Sorter}. One entry is reused for a whole sheet. */
public final class Entry {
    public final Span track = new Span();
    public final Span title = new Span();
    public final Span role = new Span();
    public final Span holder = new Span();
    public final Span holderName = new Span();
    public int share;
    public int start;
    public int end;
    public int source;
    public int row;

    public void clearLine() {
        title.clear();
        role.clear();
        holder.clear();
        holderName.clear();
        share = 0;
        start = Days.OPEN_START;
        end = Days.OPEN_END;
    }
}
