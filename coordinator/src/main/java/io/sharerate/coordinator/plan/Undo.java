package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.StoredSplit;
import io.sharerate.coordinator.job.CatalogHistories;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogSourceRepository;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.model.JobKind;
import io.sharerate.service.Sql;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Works out, catalog by catalog, what a month would be if the job that made a revision had never run. */
@Component
class Undo {

    /** The targets, and a source of wanted splits for those that have any. */
    record Plan(List<CatalogTarget> targets, Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted) {}

    private final CatalogHistories histories;
    private final CatalogSourceRepository sources;
    private final CatalogRepository catalogs;
    private final Inheritance inheritance;
    private final Bases bases;
    private final SliceReader slices;

    Undo(
            CatalogHistories histories,
            CatalogSourceRepository sources,
            CatalogRepository catalogs,
            Inheritance inheritance,
            Bases bases,
            SliceReader slices) {
        this.histories = histories;
        this.sources = sources;
        this.catalogs = catalogs;
        this.inheritance = inheritance;
        this.bases = bases;
        this.slices = slices;
    }

    /** Every catalog that the job named is a target, since it also stops counting in those that it did not change. */
    Plan plan(Draft draft, int revision) {
        Set<CatalogKey> changed = new HashSet<>(catalogs.changedIn(draft.month(), revision));
        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, Supplier<Cursor<DesiredSplit>>> wanted = new HashMap<>();
        Map<Long, List<CatalogKey>> rebuilt = new HashMap<>();
        histories
                .in(draft.month())
                .forEach((key, history) -> history.maker(revision).ifPresent(job -> {
                    List<CatalogHistory.Entry> later = history.after(job);
                    boolean counts = changed.contains(key) && history.stands(job);
                    boolean started = counts && job.startedCatalog();
                    targets.add(draft.target(key, started && later.isEmpty(), null));
                    if (!counts || (started && (later.isEmpty() || job.kind() == JobKind.CARRY_FORWARD))) {
                        return;
                    }
                    if (started && history.without(job.job()).inherits()) {
                        // The later files of changes would have started from the base themselves.
                        rebuilt.computeIfAbsent(job.job(), id -> new ArrayList<>())
                                .add(key);
                    } else {
                        wanted.put(key, () -> reverse(draft, revision, key, later));
                    }
                }));
        rebuilt.forEach((job, keys) -> {
            List<Lineage> lineages = inheritance.without(job, draft.month(), keys);
            bases.pin(lineages, draft.lease());
            for (Lineage lineage : lineages) {
                wanted.put(
                        lineage.catalog(),
                        () -> inheritance.corrections(lineage).map(Correction::wanted));
            }
        });
        return new Plan(targets, wanted);
    }

    /** Wants back what the revision removed, and gone what else it added, but for what later jobs have sent too. */
    private Cursor<DesiredSplit> reverse(Draft draft, int revision, CatalogKey key, List<CatalogHistory.Entry> later) {
        return read(Slice.lost(draft.month(), revision - 1, revision), key)
                .map(DesiredSplit::sharing)
                .over(read(Slice.addedIn(draft.month(), revision), key)
                        .map(split -> DesiredSplit.removing(split.trackId(), split.right())))
                .inBatches(Sql.IN_LIST, batch -> {
                    Set<String> sent = sources.sentFrom(
                                    later,
                                    key,
                                    batch.stream().map(DesiredSplit::trackId).toList())
                            .keySet();
                    return batch.stream()
                            .filter(split -> !sent.contains(split.trackId()))
                            .toList();
                });
    }

    private Cursor<StoredSplit> read(Slice slice, CatalogKey key) {
        return slices.open(new SliceReader.Query(slice, key.partner(), List.of(key.right()), true, null));
    }
}
