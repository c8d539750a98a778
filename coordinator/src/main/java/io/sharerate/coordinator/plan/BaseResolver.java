package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Finds the catalogs of another month to start from, and pins the revision that they are read in. */
@Component
class BaseResolver {
    private final MonthRepository months;
    private final CatalogRepository catalogs;
    private final LeaseManager leases;

    BaseResolver(MonthRepository months, CatalogRepository catalogs, LeaseManager leases) {
        this.months = months;
        this.catalogs = catalogs;
        this.leases = leases;
    }

    Map<CatalogKey, CatalogTarget.Base> in(YearMonth month, Lease lease) {
        int revision = months.head(month);
        pin(new Snapshot(month, revision), lease);
        Map<CatalogKey, CatalogTarget.Base> bases = new HashMap<>();
        catalogs.sizes(month, revision).forEach((key, splits) -> {
            if (splits > 0) {
                bases.put(key, new CatalogTarget.Base(month, revision, splits));
            }
        });
        return bases;
    }

    /** Each catalog in the month given for it. */
    Map<CatalogKey, CatalogTarget.Base> of(Map<CatalogKey, YearMonth> wanted, Lease lease) {
        Map<YearMonth, Map<CatalogKey, CatalogTarget.Base>> byMonth = new HashMap<>();
        Map<CatalogKey, CatalogTarget.Base> bases = new HashMap<>();
        wanted.forEach((key, month) -> {
            CatalogTarget.Base base =
                    byMonth.computeIfAbsent(month, unseen -> in(month, lease)).get(key);
            if (base != null) {
                bases.put(key, base);
            }
        });
        return bases;
    }

    /** Pins the revisions of all the months that these catalogs inherit from. */
    void pin(List<Lineage> lineages, Lease lease) {
        Set<Snapshot> heads = new HashSet<>();
        for (Lineage lineage : lineages) {
            for (Lineage base = lineage.base(); base != null; base = base.base()) {
                heads.add(base.head());
            }
        }
        heads.forEach(head -> pin(head, lease));
    }

    void pin(Snapshot snapshot, Lease lease) {
        leases.fenced(lease, () -> months.pin(lease.job().id(), snapshot.month(), snapshot.revision()));
    }
}
