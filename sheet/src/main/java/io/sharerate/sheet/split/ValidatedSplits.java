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
    /** A page of fragments is followed by one of verdicts: for each split, its intent, whether its first row has its title, and its digest. */
    private static final int VERDICT_BYTES = 2 + 2 * Long.BYTES;
    /** A page this large holds a huge split, and is checked alone to bound memory. */
    private static final int HUGE_PAGE = 1 << 20;

    @SuppressWarnings("ArrayRecordComponent")
    private record Result(char[] fragments, char[] verdicts, long badRows) {}

    private final PageStore pages;
    private final List<UploadPartner> partners;
    private long badRows;

    public ValidatedSplits(ScratchSpace scratch, List<UploadPartner> partners, boolean onDisk) throws IOException {
        this.pages = onDisk ? new PageStore.OnDisk(scratch) : new PageStore.InMemory();
        this.partners = partners;
    }

    /** Checks the sorter's splits on several threads. */
    public void fill(RowSorter sorter, SplitValidator check) throws IOException {
        PageBuilder batch = new PageBuilder();
        int[] lines = new int[Fragments.RIGHT_CODES];
        try (OrderedTasks<Result> window = new OrderedTasks<>()) {
            for (SortedRun run = sorter.sorted(); run.next(); ) {
                if (!batch.endsWithTrackOf(run)) {
                    Arrays.fill(lines, 0);
                    if (batch.full()) {
                        submit(batch.take(), check, window);
                    }
                }
                int right = run.page[run.at + Fragments.RIGHT];
                lines[right] += run.page[run.at + Fragments.ROWS];
                if (lines[right] > Limits.SPLIT_LINES) {
                    UploadPartner partner = partners.get(run.page[run.at + Fragments.PARTNER]);
                    check.refuse(
                            run.page[run.at + Fragments.SOURCE],
                            RowSorter.tooManyLines(partner, Fragments.track(run.page, run.at)));
                    batch = new PageBuilder();
                    break;
                }
                batch.add(run);
            }
            if (!batch.isEmpty()) {
                submit(batch.take(), check, window);
            }
            while (!window.isEmpty()) {
                store(window.take());
            }
        }
    }

    /** The rows of the splits that have an error. */
    public long badRows() {
        return badRows;
    }

    private void submit(char[] page, SplitValidator check, OrderedTasks<Result> window) throws IOException {
        window.add(() -> check(page, check));
        while (window.full() || (page.length > HUGE_PAGE && !window.isEmpty())) {
            store(window.take());
        }
    }

    private void store(Result result) throws IOException {
        pages.add(result.fragments());
        pages.add(result.verdicts());
        badRows += result.badRows();
    }

    private Result check(char[] page, SplitValidator check) {
        Digester digester = new Digester();
        // No split is packed smaller than its verdict.
        ByteBuffer verdicts = ByteBuffer.allocate(page.length + VERDICT_BYTES);
        long bad = 0;
        for (SplitUnpacker group = new SplitUnpacker(page, partners); group.hasNext(); ) {
            group.next();
            Intent intent = group.hasRight() ? check.check(group) : Intent.KEEP;
            bad += intent == Intent.KEEP ? group.rows().size() : 0;
            if (group.hasRight()) {
                Split split = group.split(intent);
                Digest digest = digester.digest(split);
                boolean plain = intent == Intent.SET
                        && Objects.equals(split.title(), group.rows().get(0).title());
                verdicts.put((byte) intent.ordinal())
                        .put((byte) (plain ? 1 : 0))
                        .putLong(digest.high())
                        .putLong(digest.low());
            }
        }
        CharBuffer chars = verdicts.flip().asCharBuffer();
        char[] packed = new char[chars.remaining()];
        chars.get(packed);
        return new Result(page, packed, bad);
    }

    @Override
    public Iterator<FileSplit> iterator() {
        return new Iterator<>() {
            private int read;
            private SplitUnpacker group = new SplitUnpacker(new char[0], partners);
            private ByteBuffer verdicts = ByteBuffer.allocate(0);

            @Override
            public boolean hasNext() {
                while (!verdicts.hasRemaining() && read < pages.size()) {
                    group = new SplitUnpacker(page(read++), partners);
                    char[] packed = page(read++);
                    verdicts = ByteBuffer.allocate(packed.length * Character.BYTES);
                    verdicts.asCharBuffer().put(packed);
                }
                return verdicts.hasRemaining();
            }

            @Override
            public FileSplit next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                do {
                    group.next();
                } while (!group.hasRight());
                Intent intent = INTENTS[verdicts.get()];
                Split split = verdicts.get() == 1 ? group.packedSplit() : group.split(intent);
                return new FileSplit(split, intent, new Digest(verdicts.getLong(), verdicts.getLong()));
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
