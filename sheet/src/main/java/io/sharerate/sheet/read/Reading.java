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

/**
 * The checked content of an upload. Closing it deletes its scratch files.
 *
 * @param rejected whether nothing of the upload may be applied
 * @param named the partners that the files name, in {@link Identifiers#compare} order, each with the rights named
 * @param partialPartners those of whom nothing may be removed, because a skipped row does not say which split it is
 */
public record Reading(
        Report report,
        boolean rejected,
        SortedMap<String, Set<RightType>> named,
        Set<String> partialPartners,
        ValidatedSplits validated)
        implements AutoCloseable {
    /** One entry for each split, by partner, track and right. May be called several times. */
    public Iterator<FileSplit> splits() {
        return validated.iterator();
    }

    Reading withQuestions(List<Question> questions) {
        return new Reading(report.asking(questions), rejected, named, partialPartners, validated);
    }

    @Override
    public void close() {
        validated.close();
    }
}
