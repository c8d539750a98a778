package io.sharerate.coordinator.diff;

import io.sharerate.coordinator.diff.SplitChange.Kind;
import io.sharerate.coordinator.job.PreviewPage;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.payload.RowWriter;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Turns changes, which come by partner, into the pages of a preview. */
public final class PreviewCutter implements Consumer<SplitChange> {
    private static final int PAGE_BYTES = 256 << 10;

    private final Map<CatalogKey, String> snapshots = new HashMap<>();
    private final Consumer<PreviewPage> pages;
    private final RowWriter changes = new RowWriter();
    private final RowWriter lines = new RowWriter();
    private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
    private String partner = "";
    private int first = 1;

    /** {@code comparedWith} says where each catalog's splits are as they were. */
    public PreviewCutter(Map<CatalogKey, Snapshot> comparedWith, Consumer<PreviewPage> pages) {
        comparedWith.forEach((catalog, snapshot) -> snapshots.put(catalog, snapshot.toString()));
        this.pages = pages;
    }

    @Override
    public void accept(SplitChange change) {
        Kind kind = change.shownKind();
        if (kind == null) {
            return;
        }
        if (!change.partner().equals(partner) || changes.length() + lines.length() >= PAGE_BYTES) {
            finish();
            partner = change.partner();
        }
        counts.merge(kind, 1, Integer::sum);
        PreviewChange.write(
                change, kind, snapshots.get(new CatalogKey(partner, change.key().right())), changes, lines);
    }

    /** Gives out the page that is open. */
    public void finish() {
        if (changes.length() > 0) {
            pages.accept(new PreviewPage(
                    first,
                    partner,
                    counts.getOrDefault(Kind.ADDED, 0),
                    counts.getOrDefault(Kind.CHANGED, 0),
                    counts.getOrDefault(Kind.REMOVED, 0),
                    counts.getOrDefault(Kind.MISSING, 0),
                    changes.take(),
                    lines.take()));
            first += counts.values().stream().mapToInt(Integer::intValue).sum();
            counts.clear();
        }
    }
}
