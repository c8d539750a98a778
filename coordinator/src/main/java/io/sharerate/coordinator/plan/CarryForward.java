package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.diff.CatalogTarget;
import io.sharerate.coordinator.job.CatalogHistories;
import io.sharerate.coordinator.job.CatalogSource;
import io.sharerate.coordinator.job.CatalogSourceRepository;
import io.sharerate.coordinator.job.LeaseManager;
import io.sharerate.coordinator.job.NotCarried;
import io.sharerate.coordinator.job.NotCarriedPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.springframework.stereotype.Component;

/** Chooses the catalogs that a carry-forward fills in, and records whom it has to leave. */
@Component
class CarryForward {
    private final CatalogRepository catalogs;
    private final Bases bases;
    private final CatalogHistories histories;
    private final CatalogSourceRepository sources;
    private final NotCarriedPartners notCarried;
    private final Overview overview;
    private final LeaseManager leases;

    CarryForward(
            CatalogRepository catalogs,
            Bases bases,
            CatalogHistories histories,
            CatalogSourceRepository sources,
            NotCarriedPartners notCarried,
            Overview overview,
            LeaseManager leases) {
        this.catalogs = catalogs;
        this.bases = bases;
        this.histories = histories;
        this.sources = sources;
        this.notCarried = notCarried;
        this.overview = overview;
        this.leases = leases;
    }

    List<CatalogTarget> targets(Draft draft) {
        Map<CatalogKey, Integer> earlierJobs = histories.jobsBefore(draft.month());
        Map<CatalogKey, YearMonth> latest = catalogs.latestBefore(draft.month());
        Map<CatalogKey, CatalogTarget.Base> offered = offered(draft, latest);
        Map<String, Set<RightType>> then = CatalogRepository.rightsByPartner(offered.keySet().stream());
        Map<String, Set<RightType>> now = CatalogRepository.rightsByPartner(CatalogRepository.withRates(draft.sizes()));

        Map<String, NotCarried.Cause> left = new HashMap<>();
        overview.missing(draft.month()).stream()
                .filter(missing -> isAskedFor(draft, missing.partner()))
                .forEach(missing -> left.put(missing.partner(), NotCarried.Cause.NO_RATES));
        String only = draft.source().partner();
        if (only != null && !now.containsKey(only)) {
            left.put(only, NotCarried.Cause.NO_RATES);
        }
        List<CatalogTarget> targets = new ArrayList<>();
        Map<CatalogKey, CatalogSource> carried = new HashMap<>();
        offered.forEach((key, base) -> {
            Set<RightType> sent = now.getOrDefault(key.partner(), Set.of());
            if (sent.contains(key.right())) {
                return;
            }
            if (mayDouble(key.right(), Objects.requireNonNull(then.get(key.partner())), sent, only != null)) {
                left.put(key.partner(), NotCarried.Cause.OTHER_RIGHT);
            } else {
                targets.add(draft.target(key, false, base));
                boolean fixed = !base.month().equals(latest.get(key));
                carried.put(
                        key,
                        new CatalogSource(
                                CatalogSource.Sent.NONE, base.month(), fixed, earlierJobs.getOrDefault(key, 0)));
            }
        });
        targets.forEach(target -> left.remove(target.partner(), NotCarried.Cause.NO_RATES));
        leases.fenced(draft.lease(), () -> {
            sources.replace(draft.job().id(), carried);
            notCarried.replace(draft.job().id(), left);
        });
        return targets;
    }

    /**
     * {@code ALL} counts towards every right. And a partner that now sends a right that it did not have has probably
     * filed the same rates under it, unless somebody asks for this partner by name.
     */
    private static boolean mayDouble(RightType lacking, Set<RightType> then, Set<RightType> now, boolean named) {
        return !now.isEmpty()
                && (lacking == RightType.ALL || now.contains(RightType.ALL) || (!named && !then.containsAll(now)));
    }

    /** Each partner's catalogs in the month that was asked for, or else in its own latest. */
    private Map<CatalogKey, CatalogTarget.Base> offered(Draft draft, Map<CatalogKey, YearMonth> latest) {
        YearMonth from = draft.source().from();
        Map<CatalogKey, CatalogTarget.Base> offered;
        if (from != null) {
            offered = bases.in(from, draft.lease());
        } else {
            Map<String, YearMonth> lastSent = new HashMap<>();
            latest.forEach((key, month) ->
                    lastSent.merge(key.partner(), month, BinaryOperator.maxBy(Comparator.naturalOrder())));
            Map<CatalogKey, YearMonth> chosen = new HashMap<>(latest);
            chosen.entrySet()
                    .removeIf(each ->
                            !each.getValue().equals(lastSent.get(each.getKey().partner()))
                                    || !isAskedFor(draft, each.getKey().partner()));
            offered = bases.of(chosen, draft.lease());
        }
        offered.keySet().removeIf(key -> !isAskedFor(draft, key.partner()));
        return offered;
    }

    private static boolean isAskedFor(Draft draft, String code) {
        String only = draft.source().partner();
        Partner partner = draft.directory().find(code);
        return only != null ? only.equals(code) : partner == null || partner.active();
    }
}
