package io.sharerate.sheet.split;

import java.io.IOException;
import java.util.List;
import java.util.PriorityQueue;

/** Steps through fragments in the order of partner and track. */
abstract class SortedRun {
    char[] page = {};
    int at;

    /** Moves {@link #page} and {@link #at} to the next fragment. */
    abstract boolean next() throws IOException;

    static SortedRun of(PageStore pages) {
        return new SortedRun() {
            private int read;

            @Override
            boolean next() throws IOException {
                if (page.length > 0) {
                    at += page[at + Fragments.LENGTH];
                }
                if (at == page.length) {
                    if (read == pages.size()) {
                        return false;
                    }
                    page = pages.get(read++);
                    at = 0;
                }
                return true;
            }
        };
    }

    /** Among equal tracks, earlier runs come first, which keeps a split's rows in file order. */
    static SortedRun merge(List<SortedRun> runs, int[] partnerRanks) throws IOException {
        record Numbered(int number, SortedRun run) {}
        PriorityQueue<Numbered> queue = new PriorityQueue<>((first, second) -> {
            SortedRun a = first.run();
            SortedRun b = second.run();
            int order = partnerRanks[a.page[a.at + Fragments.PARTNER]] - partnerRanks[b.page[b.at + Fragments.PARTNER]];
            order = order != 0 ? order : Fragments.compareTracks(a.page, a.at, b.page, b.at);
            return order != 0 ? order : first.number() - second.number();
        });
        for (int i = 0; i < runs.size(); i++) {
            if (runs.get(i).next()) {
                queue.add(new Numbered(i, runs.get(i)));
            }
        }
        return new SortedRun() {
            @Override
            boolean next() throws IOException {
                Numbered least = queue.poll();
                if (least == null) {
                    return false;
                }
                page = least.run().page;
                at = least.run().at;
                if (least.run().next()) {
                    queue.add(least);
                }
                return true;
            }
        };
    }
}
