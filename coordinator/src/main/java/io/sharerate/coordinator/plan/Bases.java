package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.job.Pins;
import io.sharerate.coordinator.month.Months;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Finds the catalogs of another month to start from, and pins the revision that they are read in. */
@Component
class Bases {
    private final Months months;
    private final Catalogs catalogs;
    private final Leases leases;
    private final Pins pins;

    Bases(Months months, Catalogs catalogs, Leases leases, Pins pins) {
        this.months = months;
        this.catalogs = catalogs;
        this.leases = leases;
        this.pins = pins;
    }

    Map<Catalogs.Key, Target.Base> in(YearMonth month, Lease lease) {
        int revision = months.head(month);
        leases.fenced(lease, () -> pins.add(lease.job().id(), month, revision));
        Map<Catalogs.Key, Target.Base> bases = new HashMap<>();
        catalogs.sizes(month, revision).forEach((key, splits) -> {
            if (splits > 0) {
                bases.put(key, new Target.Base(month, revision, splits));
            }
        });
        return bases;
    }
}
