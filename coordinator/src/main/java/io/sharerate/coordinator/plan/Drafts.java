package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.job.Lease;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import org.springframework.stereotype.Component;

/** Gathers what planning a job starts from. */
@Component
class Drafts {
    private final MonthRepository months;
    private final CatalogRepository catalogs;
    private final PartnerRepository partners;

    Drafts(MonthRepository months, CatalogRepository catalogs, PartnerRepository partners) {
        this.months = months;
        this.catalogs = catalogs;
        this.partners = partners;
    }

    Draft open(Lease lease) {
        YearMonth month = lease.job().month();
        int head = months.head(month);
        return new Draft(lease, head, catalogs.sizes(month, head), partners.directory());
    }
}
