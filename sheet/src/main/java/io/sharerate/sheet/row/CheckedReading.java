package io.sharerate.sheet.row;

import io.sharerate.model.RightType;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Reading;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.split.Checked;
import java.util.Iterator;
import java.util.Set;
import java.util.SortedMap;

/** The outcome of an {@link Upload}. */
record CheckedReading(
        Report report,
        boolean rejected,
        SortedMap<String, Set<RightType>> named,
        Set<String> partialPartners,
        Checked checked)
        implements Reading {

    @Override
    public Iterator<FileSplit> splits() {
        return checked.iterator();
    }

    @Override
    public void close() {
        checked.close();
    }
}
