package io.sharerate.coordinator.job;

import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadSettings;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's wanted splits come from. Each kind of job uses some of these.
 *
 * @param scope of an upload; null leaves it to each partner's setting
 * @param saveLayout whether to keep the settings for the partner's next file
 * @param partner the only partner to restore, carry forward or delete
 * @param revision the one to restore, or to undo
 * @param from the month to carry forward
 * @param edit the split of {@code partner} to edit
 */
public record JobSource(
        @Nullable Scope scope,
        @Nullable ReadSettings settings,
        boolean saveLayout,
        @Nullable String partner,
        @Nullable Integer revision,
        @Nullable YearMonth from,
        @Nullable SplitEdit edit) {

    public static JobSource upload(@Nullable Scope scope, ReadSettings settings, boolean saveLayout) {
        return new JobSource(scope, settings, saveLayout, null, null, null, null);
    }

    public static JobSource stored(@Nullable String partner, @Nullable Integer revision, @Nullable YearMonth from) {
        return new JobSource(null, null, false, partner, revision, from, null);
    }

    public static JobSource editing(String partner, SplitEdit edit) {
        return new JobSource(null, null, false, partner, null, null, edit);
    }

    public ReadSettings settingsOrDefault() {
        return Objects.requireNonNullElse(settings, ReadSettings.DEFAULT);
    }

    /** Whether the upload's rows of this partner are only its changes. Null stands for an unknown partner. */
    public boolean sendsChanges(@Nullable Partner sender) {
        return (scope != null || sender == null ? scope : sender.defaultScope()) == Scope.TRACKS;
    }

    /**
     * The catalogs in the upload's scope, and which of their tracks it covers.
     *
     * @param withRates the month's catalogs that have rates now
     */
    public Map<CatalogKey, Sent> catalogsInScope(
            Map<String, Set<RightType>> named,
            Set<String> partialPartners,
            boolean skippedRows,
            Predicate<String> sendsChanges,
            Stream<CatalogKey> withRates) {
        Sent whole = skippedRows ? Sent.ALL_BUT_LISTED : Sent.ALL;
        Map<CatalogKey, Sent> sent = new HashMap<>();
        named.forEach((sender, rights) -> {
            boolean some = sendsChanges.test(sender) || partialPartners.contains(sender);
            rights.forEach(right -> sent.put(new CatalogKey(sender, right), some ? Sent.LISTED : whole));
        });
        // A skipped row that names no partner makes all of them partial, and may be anybody's.
        if (scope == Scope.MONTH && !partialPartners.containsAll(named.keySet())) {
            boolean forOnePartner = settingsOrDefault().partner() != null;
            withRates
                    .filter(key -> !forOnePartner || named.containsKey(key.partner()))
                    .filter(key -> !partialPartners.contains(key.partner()))
                    .forEach(key -> sent.putIfAbsent(key, Sent.ALL));
        }
        return sent;
    }
}
