package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Guard;
import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.job.CatalogKey;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.Source;
import io.sharerate.coordinator.partner.Directory;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import java.time.YearMonth;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A job being planned, and the head that it starts from, which cannot move while the job holds its month. */
record Draft(Lease lease, int head, Map<CatalogKey, Long> sizes, Directory directory) {
    Job job() {
        return lease.job();
    }

    YearMonth month() {
        return job().month();
    }

    Source source() {
        return job().request().source();
    }

    /** Whether the upload's rows of this partner are only its changes. */
    boolean sendsChanges(String code) {
        Partner partner = directory.find(code);
        return (source().scope() != null || partner == null ? source().scope() : partner.defaultScope())
                == Scope.TRACKS;
    }

    boolean hasRates(CatalogKey key) {
        return sizes.getOrDefault(key, 0L) > 0;
    }

    Target target(CatalogKey key, boolean whole, Target.@Nullable Base base) {
        return new Target(key.partner(), key.right(), whole, sizes.getOrDefault(key, 0L), base);
    }

    Guard guard(Map<String, Set<RightType>> rightsEarlier, Predicate<Target> endsLinger) {
        return new Guard(
                job().kind() == JobKind.UPLOAD,
                directory,
                Catalogs.rightsByPartner(Catalogs.withRates(sizes)),
                rightsEarlier,
                endsLinger);
    }
}
