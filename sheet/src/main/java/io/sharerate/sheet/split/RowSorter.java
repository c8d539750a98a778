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
    private FragmentBuffer arena = new FragmentBuffer();
    private int adjacent;

    public RowSorter(ScratchSpace scratch, UploadPartners partners) {
        this.scratch = scratch;
        this.partners = partners;
    }

    /** Adds a row. A bad one has the intent {@code KEEP}, and no right if that is unreadable. */
    public void add(UploadPartner partner, @Nullable RightType right, Intent intent, ParsedRow entry)
            throws IOException {
        adjacent = arena.add(partner.id(), Fragments.rightCode(right), intent, entry) ? adjacent + 1 : 1;
        if (adjacent > Limits.SPLIT_LINES) {
            arena = new FragmentBuffer();
            throw tooManyLines(partner, entry.track.toString());
        }
        if (arena.bytes() > scratch.memoryBytes()) {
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
        all.add(arena.sorted(ranks));
        return all.size() == 1 ? all.get(0) : SortedRun.merge(all, ranks);
    }

    private void spill() throws IOException {
        PageStore pages = new PageStore.OnDisk(scratch);
        runs.add(pages);
        PageBuilder batch = new PageBuilder();
        for (SortedRun run = arena.sorted(partners.ranks()); run.next(); ) {
            if (batch.full()) {
                pages.add(batch.take());
            }
            batch.add(run);
        }
        pages.add(batch.take());
        arena = new FragmentBuffer();
    }

    @Override
    public void close() {
        runs.forEach(PageStore::close);
    }
}
