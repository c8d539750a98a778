package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.diff.Cursor;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.job.CatalogHistories;
import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Scope;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.read.Reading;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What an upload replaces, by its scope. */
@Component
class UploadWishes {

    private final CatalogRepository catalogs;
    private final Bases bases;
    private final CatalogHistories histories;
    private final SentTracks sentTracks;
    private final EarlierHolders earlierHolders;

    UploadWishes(
            CatalogRepository catalogs,
            Bases bases,
            CatalogHistories histories,
            SentTracks sentTracks,
            EarlierHolders earlierHolders) {
        this.catalogs = catalogs;
        this.bases = bases;
        this.histories = histories;
        this.sentTracks = sentTracks;
        this.earlierHolders = earlierHolders;
    }

    DesiredState of(Draft draft, Reading file) {
        Map<CatalogKey, Sent> sent = sent(draft, file);
        Set<CatalogKey> empty =
                sent.keySet().stream().filter(key -> !draft.hasRates(key)).collect(Collectors.toSet());
        // Counted before the bases are read, so that a job that completes in between is taken for unseen.
        Map<CatalogKey, Integer> earlierJobs = empty.stream().allMatch(key -> sent.get(key) == Sent.ALL)
                ? Map.of()
                : histories.jobsBefore(draft.month());
        Map<CatalogKey, YearMonth> earlier = empty.isEmpty() ? Map.of() : catalogs.latestBefore(draft.month());
        Map<CatalogKey, YearMonth> baseMonths = new HashMap<>(earlier);
        baseMonths.keySet().retainAll(empty);
        Map<CatalogKey, CatalogTarget.Base> found = bases.of(baseMonths, draft.lease());
        Map<CatalogKey, CatalogHistory> past =
                Collections.disjoint(empty, draft.sizes().keySet()) ? Map.of() : histories.in(draft.month());

        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, CatalogSource> sources = new HashMap<>();
        sent.forEach((key, tracks) -> {
            // What was deleted on purpose does not come back from the base, which is then only compared with.
            boolean deleted = past.containsKey(key) && past.get(key).wasEmptied();
            targets.add(draft.target(key, tracks != Sent.LISTED || deleted, found.get(key)));
            boolean readsBase = empty.contains(key) && tracks != Sent.ALL;
            sources.put(
                    key,
                    new CatalogSource(
                            tracks, baseMonths.get(key), false, readsBase ? earlierJobs.getOrDefault(key, 0) : null));
        });
        sentTracks.record(draft, file, sources);
        return new DesiredState(
                targets,
                () -> {
                    FileCursors cursors = new FileCursors(file.splits());
                    return own -> earlierHolders.add(draft, own, cursors.apply(own));
                },
                0,
                file.report().errors() > 0,
                draft.guard(
                        CatalogRepository.rightsByPartner(earlier.keySet().stream()),
                        target -> catalogs.baseHasEndFrom(target, draft.month())));
    }

    /** The catalogs in the upload's scope, and which of their tracks it speaks for. */
    private static Map<CatalogKey, Sent> sent(Draft draft, Reading file) {
        Sent whole = file.report().errors() > 0 ? Sent.ALL_BUT_LISTED : Sent.ALL;
        Map<CatalogKey, Sent> sent = new HashMap<>();
        file.named().forEach((partner, rights) -> {
            boolean some = draft.sendsChanges(partner) || file.partialPartners().contains(partner);
            rights.forEach(right -> sent.put(new CatalogKey(partner, right), some ? Sent.LISTED : whole));
        });
        // A skipped row that names no partner makes all of them partial, and may be anybody's.
        if (draft.source().scope() == Scope.MONTH
                && !file.partialPartners().containsAll(file.named().keySet())) {
            ReadSettings settings = draft.source().settings();
            boolean forOnePartner = settings != null && settings.partner() != null;
            CatalogRepository.withRates(draft.sizes())
                    .filter(key -> !forOnePartner || file.named().containsKey(key.partner()))
                    .filter(key -> !file.partialPartners().contains(key.partner()))
                    .forEach(key -> sent.putIfAbsent(key, Sent.ALL));
        }
        return sent;
    }

    /** Deals a file's sorted splits out to its partners, which are asked for in the same order. */
    private static final class FileCursors implements Function<List<CatalogTarget>, Cursor<DesiredSplit>> {
        private final Iterator<FileSplit> splits;
        private @Nullable FileSplit ahead;

        FileCursors(Iterator<FileSplit> splits) {
            this.splits = splits;
            this.ahead = splits.hasNext() ? splits.next() : null;
        }

        @Override
        public Cursor<DesiredSplit> apply(List<CatalogTarget> targets) {
            String partner = targets.get(0).partner();
            if (ahead != null && Identifiers.compare(ahead.split().partner(), partner) < 0) {
                throw new IllegalStateException("The splits of " + ahead.split().partner() + " were passed over");
            }
            return () -> {
                FileSplit split = ahead;
                if (split == null || !split.split().partner().equals(partner)) {
                    return null;
                }
                ahead = splits.hasNext() ? splits.next() : null;
                return DesiredSplit.of(split);
            };
        }
    }
}
