package io.sharerate.coordinator.job;

import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadSettings;
import java.time.YearMonth;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's wanted splits come from. Each kind of job uses some of these.
 *
 * @param scope of an upload; null leaves it to each partner's setting
 * @param saveLayout whether to keep the settings for the partner's next file
 * @param partner the only partner to restore, carry forward or delete
 * @param revision the one to restore, or to undo
 * @param from the month to carry forward
 */
public record JobSource(
        @Nullable Scope scope,
        @Nullable ReadSettings settings,
        boolean saveLayout,
        @Nullable String partner,
        @Nullable Integer revision,
        @Nullable YearMonth from) {

    public static JobSource upload(@Nullable Scope scope, ReadSettings settings, boolean saveLayout) {
        return new JobSource(scope, settings, saveLayout, null, null, null);
    }

    public static JobSource stored(@Nullable String partner, @Nullable Integer revision, @Nullable YearMonth from) {
        return new JobSource(null, null, false, partner, revision, from);
    }
}
