package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.Handover;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.job.CatalogSourceRepository;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.read.Reading;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Records which tracks an upload speaks for, so that neither a refresh nor the undo of an earlier job touches them. */
@Component
class SentTracks {
    private static final int BATCH = 10_000;

    private final CatalogSourceRepository sources;
    private final LeaseManager leases;

    SentTracks(CatalogSourceRepository sources, LeaseManager leases) {
        this.sources = sources;
        this.leases = leases;
    }

    void record(Draft draft, Reading file, Map<CatalogKey, CatalogSource> catalogs) {
        long job = draft.job().id();
        leases.fenced(draft.lease(), () -> sources.replace(job, catalogs));
        if (catalogs.values().stream().allMatch(source -> source.sent() == Sent.ALL)) {
            return;
        }
        List<CatalogSourceRepository.Track> tracks = new ArrayList<>();
        for (Iterator<FileSplit> splits = file.splits(); splits.hasNext(); ) {
            FileSplit read = splits.next();
            Split split = read.split();
            CatalogKey key = new CatalogKey(split.partner(), split.right());
            Sent sent = Objects.requireNonNull(catalogs.get(key)).sent();
            if (sent == (read.intent() == Intent.KEEP ? Sent.ALL_BUT_LISTED : Sent.LISTED)) {
                tracks.add(new CatalogSourceRepository.Track(
                        key,
                        split.trackId(),
                        draft.sendsChanges(split.partner()) ? Handover.day(split.lines(), draft.month()) : null));
            }
            if (tracks.size() == BATCH || !splits.hasNext()) {
                leases.fenced(draft.lease(), () -> sources.list(job, tracks));
                tracks.clear();
            }
        }
    }
}
