package io.sharerate.sheet.split;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.format.FileRefusedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts rows by partner and track, writing sorted runs to disk when they outgrow their memory. */
public final class RowSorter implements AutoCloseable {
    private final ScratchSpace scratch;
    private final UploadPartners partners;
    private final List<PageStore> runs = new ArrayList<>();
    private FragmentBuffer buffer = new FragmentBuffer();
    private int adjacent;

    public RowSorter(ScratchSpace scratch, UploadPartners partners) {
        this.scratch = scratch;
        this.partners = partners;
    }

    /** Adds a row. A bad one has the intent {@code KEEP}, and no right if that is unreadable. */
    public void add(UploadPartner partner, @Nullable RightType right, Intent intent, ParsedRow row) throws IOException {
        adjacent = buffer.add(partner.id, Fragments.rightCode(right), intent, row) ? adjacent + 1 : 1;
        if (adjacent > Limits.SPLIT_LINES) {
            buffer = new FragmentBuffer();
            throw tooManyLines(partner, row.track.toString());
        }
        if (buffer.bytes() > scratch.memoryBytes()) {
            spill();
        }
    }

    public boolean spilled() {
        return !runs.isEmpty();
    }

    static FileRefusedException tooManyLines(UploadPartner partner, String track) {
        return new FileRefusedException(Cause.TOO_MANY_LINES, partner.code(), track, Limits.SPLIT_LINES);
    }

    SortedRun sorted() throws IOException {
        int[] ranks = partners.ranks();
        List<SortedRun> all = new ArrayList<>();
        runs.forEach(pages -> all.add(SortedRun.of(pages)));
        all.add(buffer.sorted(ranks));
        return all.size() == 1 ? all.get(0) : SortedRun.merge(all, ranks);
    }

    private void spill() throws IOException {
        PageStore pages = new PageStore.OnDisk(scratch);
        runs.add(pages);
        PageBuilder builder = new PageBuilder();
        for (SortedRun run = buffer.sorted(partners.ranks()); run.next(); ) {
            if (builder.full()) {
                pages.add(builder.take());
            }
            builder.add(run);
        }
        pages.add(builder.take());
        buffer = new FragmentBuffer();
    }

    @Override
    public void close() {
        runs.forEach(PageStore::close);
    }
}
