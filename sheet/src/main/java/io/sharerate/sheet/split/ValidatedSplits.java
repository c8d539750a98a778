package io.sharerate.sheet.split;

import io.sharerate.model.Digest;
import io.sharerate.model.Digester;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.format.OrderedTasks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;

/** An upload's splits, sorted, checked and digested, and still packed. */
@SuppressWarnings("EnumOrdinal")
public final class ValidatedSplits implements Iterable<FileSplit>, AutoCloseable {
    private static final Intent[] INTENTS = Intent.values();
    /** A page of fragments is followed by one of outcomes: for each split, its intent, whether its first row has its title, and its digest. */
    private static final int OUTCOME_BYTES = 2 + 2 * Long.BYTES;
    /** A page this large holds a huge split, and is checked alone to bound memory. */
    private static final int HUGE_PAGE = 1 << 20;

    @SuppressWarnings("ArrayRecordComponent")
    private record ValidatedPage(char[] fragments, char[] outcomes, long badRows) {}

    private final PageStore pages;
    private final List<UploadPartner> partners;
    private long badRows;

    public ValidatedSplits(ScratchSpace scratch, List<UploadPartner> partners, boolean onDisk) throws IOException {
        this.pages = onDisk ? new PageStore.OnDisk(scratch) : new PageStore.InMemory();
        this.partners = partners;
    }

    /** Checks the sorter's splits on several threads. */
    public void fill(RowSorter sorter, SplitValidator validator) throws IOException {
        PageBuilder builder = new PageBuilder();
        int[] lines = new int[Fragments.RIGHT_CODES];
        try (OrderedTasks<ValidatedPage> tasks = new OrderedTasks<>()) {
            for (SortedRun run = sorter.sorted(); run.next(); ) {
                if (!builder.endsWithTrackOf(run)) {
                    Arrays.fill(lines, 0);
                    if (builder.full()) {
                        submit(builder.take(), validator, tasks);
                    }
                }
                int right = run.page[run.at + Fragments.RIGHT];
                lines[right] += run.page[run.at + Fragments.ROWS];
                if (lines[right] > Limits.SPLIT_LINES) {
                    UploadPartner partner = partners.get(run.page[run.at + Fragments.PARTNER]);
                    validator.refuse(
                            run.page[run.at + Fragments.SOURCE],
                            RowSorter.tooManyLines(partner, Fragments.track(run.page, run.at)));
                    builder = new PageBuilder();
                    break;
                }
                builder.add(run);
            }
            if (!builder.isEmpty()) {
                submit(builder.take(), validator, tasks);
            }
            while (!tasks.isEmpty()) {
                store(tasks.take());
            }
        }
    }

    /** The rows of the splits that have an error. */
    public long badRows() {
        return badRows;
    }

    private void submit(char[] page, SplitValidator validator, OrderedTasks<ValidatedPage> tasks) throws IOException {
        tasks.add(() -> validate(page, validator));
        while (tasks.full() || (page.length > HUGE_PAGE && !tasks.isEmpty())) {
            store(tasks.take());
        }
    }

    private void store(ValidatedPage result) throws IOException {
        pages.add(result.fragments());
        pages.add(result.outcomes());
        badRows += result.badRows();
    }

    private ValidatedPage validate(char[] page, SplitValidator validator) {
        Digester digester = new Digester();
        // No split is packed smaller than its outcome.
        ByteBuffer outcomes = ByteBuffer.allocate(page.length + OUTCOME_BYTES);
        long bad = 0;
        for (SplitUnpacker unpacker = new SplitUnpacker(page, partners); unpacker.hasNext(); ) {
            unpacker.next();
            Intent intent = unpacker.hasRight() ? validator.validate(unpacker) : Intent.KEEP;
            bad += intent == Intent.KEEP ? unpacker.rows().size() : 0;
            if (unpacker.hasRight()) {
                Split split = unpacker.split(intent);
                Digest digest = digester.digest(split);
                boolean plain = intent == Intent.SET
                        && Objects.equals(split.title(), unpacker.rows().get(0).title());
                outcomes.put((byte) intent.ordinal())
                        .put((byte) (plain ? 1 : 0))
                        .putLong(digest.high())
                        .putLong(digest.low());
            }
        }
        CharBuffer chars = outcomes.flip().asCharBuffer();
        char[] packed = new char[chars.remaining()];
        chars.get(packed);
        return new ValidatedPage(page, packed, bad);
    }

    @Override
    public Iterator<FileSplit> iterator() {
        return new Iterator<>() {
            private int read;
            private SplitUnpacker unpacker = new SplitUnpacker(new char[0], partners);
            private ByteBuffer outcomes = ByteBuffer.allocate(0);

            @Override
            public boolean hasNext() {
                while (!outcomes.hasRemaining() && read < pages.size()) {
                    unpacker = new SplitUnpacker(page(read++), partners);
                    char[] packed = page(read++);
                    outcomes = ByteBuffer.allocate(packed.length * Character.BYTES);
                    outcomes.asCharBuffer().put(packed);
                }
                return outcomes.hasRemaining();
            }

            @Override
            public FileSplit next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                do {
                    unpacker.next();
                } while (!unpacker.hasRight());
                Intent intent = INTENTS[outcomes.get()];
                Split split = outcomes.get() == 1 ? unpacker.packedSplit() : unpacker.split(intent);
                return new FileSplit(split, intent, new Digest(outcomes.getLong(), outcomes.getLong()));
            }
        };
    }

    private char[] page(int index) {
        try {
            return pages.get(index);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        pages.close();
    }
}
