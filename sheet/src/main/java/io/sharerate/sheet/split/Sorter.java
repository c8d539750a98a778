package io.sharerate.sheet.split;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.book.Refusal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts rows by partner and track, writing sorted runs to disk when they outgrow their memory. */
public final class Sorter implements AutoCloseable {
    private final Scratch scratch;
    private final Partners partners;
    private final List<Pages> runs = new ArrayList<>();
    private Arena arena = new Arena();
    private int adjacent;

    public Sorter(Scratch scratch, Partners partners) {
        this.scratch = scratch;
        this.partners = partners;
    }

    /** Adds a row. A bad one has the intent {@code KEEP}, and no right if that is unreadable. */
    public void add(Partner partner, @Nullable RightType right, Intent intent, Entry entry) throws IOException {
        adjacent = arena.add(partner.id(), Fragments.rightCode(right), intent, entry) ? adjacent + 1 : 1;
        if (adjacent > Limits.SPLIT_LINES) {
            arena = new Arena();
            throw tooManyLines(partner, entry.track.toString());
        }
        if (arena.bytes() > scratch.memoryBytes()) {
            spill();
        }
    }

    public boolean spilled() {
        return !runs.isEmpty();
    }

    static Refusal tooManyLines(Partner partner, String track) {
        return new Refusal(Cause.TOO_MANY_LINES, partner.code(), track, Limits.SPLIT_LINES);
    }

    Run sorted() throws IOException {
        int[] ranks = partners.ranks();
        List<Run> all = new ArrayList<>();
        runs.forEach(pages -> all.add(Run.of(pages)));
        all.add(arena.sorted(ranks));
        return all.size() == 1 ? all.get(0) : Run.merge(all, ranks);
    }

    private void spill() throws IOException {
        Pages pages = new Pages.OnDisk(scratch);
        runs.add(pages);
        Batch batch = new Batch();
        for (Run run = arena.sorted(partners.ranks()); run.next(); ) {
            if (batch.full()) {
                pages.add(batch.take());
            }
            batch.add(run);
        }
        pages.add(batch.take());
        arena = new Arena();
    }

    @Override
    public void close() {
        runs.forEach(Pages::close);
    }
}
