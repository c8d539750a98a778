package io.sharerate.sheet.split;

import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.DayRange;

/** The values of one row on their way to the {@link RowSorter}. One instance is reused for a whole sheet. */
public final class ParsedRow {
    public final CharSlice track = new CharSlice();
    public final CharSlice title = new CharSlice();
    public final CharSlice role = new CharSlice();
    public final CharSlice holder = new CharSlice();
    public final CharSlice holderName = new CharSlice();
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
        start = DayRange.OPEN_START;
        end = DayRange.OPEN_END;
    }
}
