package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.split.ValidatedSplits;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;

/** The outcome of an {@link UploadScan}. */
record CheckedReading(
        Report report,
        boolean rejected,
        SortedMap<String, Set<RightType>> named,
        Set<String> partialPartners,
        ValidatedSplits checked)
        implements Reading {

    CheckedReading asking(List<Question> questions) {
        return new CheckedReading(report.asking(questions), rejected, named, partialPartners, checked);
    }

    @Override
    public Iterator<FileSplit> splits() {
        return checked.iterator();
    }

    @Override
    public void close() {
        checked.close();
    }
}
