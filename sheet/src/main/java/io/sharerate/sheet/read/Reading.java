package io.sharerate.sheet.read;

import io.sharerate.model.RightType;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Report;
import java.util.Iterator;
import java.util.Set;
import java.util.SortedMap;

/** The checked content of an upload. Closing it deletes its scratch files. */
public interface Reading extends AutoCloseable {
    /** The final report: every check has been made. */
    Report report();

    /** Whether nothing of the upload may be applied. */
    boolean rejected();

    /** The partners that the files name, in {@link Identifiers#compare} order, each with the rights named. */
    SortedMap<String, Set<RightType>> named();

    /** The partners of whom nothing may be removed, because a skipped row of theirs does not say which split it is. */
    Set<String> partialPartners();

    /** One entry for each split, by partner, track and right. May be called several times. */
    Iterator<FileSplit> splits();

    @Override
    void close();
}
