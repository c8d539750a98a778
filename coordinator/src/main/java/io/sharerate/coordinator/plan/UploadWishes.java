package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.compare.Cursor;
import io.sharerate.coordinator.compare.Target;
import io.sharerate.coordinator.compare.Wanted;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Scope;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Reading;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What an upload replaces, by its scope. */
@Component
class UploadWishes {
    private final Catalogs catalogs;
    private final Bases bases;

    UploadWishes(Catalogs catalogs, Bases bases) {
        this.catalogs = catalogs;
        this.bases = bases;
    }

    Wish of(Draft draft, Reading file) {
        Set<Catalogs.Key> named = new HashSet<>();
        file.named().forEach((partner, rights) -> rights.forEach(right -> named.add(new Catalogs.Key(partner, right))));
        Map<Catalogs.Key, YearMonth> earlier =
                draft.sizes().keySet().containsAll(named) ? Map.of() : catalogs.latestBefore(draft.month());

        List<Target> targets = new ArrayList<>();
        Map<YearMonth, Map<Catalogs.Key, Target.Base>> basesByMonth = new HashMap<>();
        for (Catalogs.Key key : named) {
            YearMonth baseMonth = draft.sizes().containsKey(key) ? null : earlier.get(key);
            Target.Base base = baseMonth == null
                    ? null
                    : basesByMonth
                            .computeIfAbsent(baseMonth, month -> bases.in(month, draft.lease()))
                            .get(key);
            boolean whole = scope(draft, key.partner()) != Scope.TRACKS
                    && !file.partialPartners().contains(key.partner());
            targets.add(draft.target(key, whole, base));
        }
        // A skipped row that names no partner makes all of them partial, and may be anybody's.
        if (draft.source().scope() == Scope.MONTH
                && !file.partialPartners().containsAll(file.named().keySet())) {
            ReadSettings settings = draft.source().settings();
            boolean forOnePartner = settings != null && settings.partner() != null;
            Catalogs.withRates(draft.sizes())
                    .filter(key -> !forOnePartner || file.named().containsKey(key.partner()))
                    .filter(key ->
                            !named.contains(key) && !file.partialPartners().contains(key.partner()))
                    .forEach(key -> targets.add(draft.target(key, true, null)));
        }
        return new Wish(
                targets,
                () -> new FileCursors(file.splits()),
                0,
                file.report().errors() > 0,
                draft.guard(
                        Catalogs.rightsByPartner(earlier.keySet().stream()),
                        target -> catalogs.baseHasEndFrom(target, draft.month())));
    }

    private static @Nullable Scope scope(Draft draft, String code) {
        Partner partner = draft.directory().find(code);
        return draft.source().scope() != null || partner == null
                ? draft.source().scope()
                : partner.defaultScope();
    }

    /** Deals a file's sorted splits out to its partners, which are asked for in the same order. */
    private static final class FileCursors implements Function<List<Target>, Cursor<Wanted>> {
        private final Iterator<FileSplit> splits;
        private @Nullable FileSplit ahead;

        FileCursors(Iterator<FileSplit> splits) {
            this.splits = splits;
            this.ahead = splits.hasNext() ? splits.next() : null;
        }

        @Override
        public Cursor<Wanted> apply(List<Target> targets) {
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
                return Wanted.of(split);
            };
        }
    }
}
