package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.CatalogHistory;
import io.sharerate.coordinator.job.CatalogHistoryRepository;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogRepository;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Finds, without reading splits, the restores and undos that would bring back a code that is now another partner's spelling. */
@Component
public class RemovedPartners {
    private final CatalogRepository catalogs;
    private final CatalogHistoryRepository histories;
    private final PartnerRepository partners;

    RemovedPartners(CatalogRepository catalogs, CatalogHistoryRepository histories, PartnerRepository partners) {
        this.catalogs = catalogs;
        this.histories = histories;
        this.partners = partners;
    }

    /** The revisions that can only be restored one partner at a time, each with the reason. */
    public Map<Integer, RefusedException> unrestorable(YearMonth month) {
        List<CatalogRepository.Version> versions = catalogs.ofRemovedPartners(month);
        if (versions.isEmpty()) {
            return Map.of();
        }
        KnownPartners known = partners.directory();
        Map<Integer, RefusedException> refusals = new HashMap<>();
        for (CatalogRepository.Version version : versions) {
            RefusedException.thrownBy(
                            () -> known.requireOwnCode(version.catalog().partner()))
                    .ifPresent(refusal -> IntStream.range(version.addedIn(), version.removedIn())
                            .forEach(revision -> refusals.putIfAbsent(revision, refusal)));
        }
        return refusals;
    }

    /** For a restore of all partners. */
    public void requireRestorable(YearMonth month, int revision) {
        RefusedException refusal = unrestorable(month).get(revision);
        if (refusal != null) {
            throw refusal;
        }
    }

    /** An undo brings a catalog back if its job emptied it, and no job since has had a say in it. */
    public void requireUndoable(YearMonth month, int revision) {
        for (CatalogRepository.Version version : catalogs.ofRemovedPartners(month)) {
            CatalogHistory history =
                    version.removedIn() == revision ? histories.in(month).get(version.catalog()) : null;
            if (history != null
                    && history.maker(revision)
                            .filter(job -> job.after() == 0
                                    && history.stands(job)
                                    && history.after(job).isEmpty())
                            .isPresent()) {
                partners.directory().requireOwnCode(version.catalog().partner());
            }
        }
    }
}
