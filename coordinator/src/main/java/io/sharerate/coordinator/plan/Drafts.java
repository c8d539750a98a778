package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.partner.Partners;
import java.time.YearMonth;
import org.springframework.stereotype.Component;

/** Gathers what planning a job starts from. */
@Component
class Drafts {
    private final Months months;
    private final Catalogs catalogs;
    private final Partners partners;

    Drafts(Months months, Catalogs catalogs, Partners partners) {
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
