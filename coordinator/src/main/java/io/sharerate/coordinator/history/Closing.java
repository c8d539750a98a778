package io.sharerate.coordinator.history;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.answer.Typed;
import io.sharerate.coordinator.audit.AuditLog;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.month.Months;
import io.sharerate.coordinator.rate.OverClaim;
import io.sharerate.coordinator.rate.OverClaims;
import io.sharerate.coordinator.setting.SettingsStore;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Closes a month for settlement, and reopens it. Jobs look at the flag under the same lock before they publish. */
@Component
public class Closing {
    private static final int LONGEST_REASON = 1000;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Months months;
    private final Overview overview;
    private final OverClaims overClaims;
    private final AuditLog audit;
    private final SettingsStore settings;

    Closing(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            Months months,
            Overview overview,
            OverClaims overClaims,
            AuditLog audit,
            SettingsStore settings) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.months = months;
        this.overview = overview;
        this.overClaims = overClaims;
        this.audit = audit;
        this.settings = settings;
    }

    public CloseCheck check(YearMonth month) {
        int revision = months.head(month);
        return check(month, revision, overClaims(month, revision));
    }

    /**
     * Closes the month at its head.
     *
     * @param seen the revision that the caller looked at, if no other may be closed
     */
    public Overview.Summary close(YearMonth month, @Nullable String typedReason, @Nullable Integer seen, String actor) {
        String reason = Typed.optional("reason", typedReason, LONGEST_REASON);
        months.requireOpen(month);
        // This reads the whole month, so it comes before the lock, and the head is checked again under it.
        int revision = months.head(month);
        Page<OverClaim> claims = overClaims(month, revision);
        transaction.executeWithoutResult(status -> {
            months.lock(month).requireOpen();
            int head = months.head(month);
            if (head != revision || (seen != null && seen != head)) {
                throw Refusal.conflict("changed-since", month + " is now at revision " + head + ". Check it again.")
                        .with("revision", head);
            }
            requireSecondPerson(month, revision, actor);
            CloseCheck check = check(month, revision, claims);
            String concerns = String.join(", ", check.concerns());
            if (reason == null && !concerns.isEmpty()) {
                throw Refusal.conflict(
                                "needs-reason", month + " has " + concerns + ". Give a reason to close it anyway.")
                        .with("check", check);
            }
            jdbc.sql("UPDATE month SET closed = TRUE, closed_revision = ? WHERE month = ?")
                    .params(revision, month.toString())
                    .update();
            jdbc.sql("UPDATE revision SET ever_closed = TRUE WHERE month = ? AND revision = ?")
                    .params(month.toString(), revision)
                    .update();
            audit.record(
                    actor,
                    "month.close",
                    month.toString(),
                    "revision " + revision + (concerns.isEmpty() ? "" : ", despite " + concerns)
                            + (reason == null ? "" : ": " + reason));
        });
        return overview.get(month);
    }

    public Overview.Summary reopen(YearMonth month, @Nullable String typedReason, String actor) {
        String reason = Typed.required("reason", typedReason, LONGEST_REASON);
        transaction.executeWithoutResult(status -> {
            if (!months.lock(month).closed()) {
                throw Refusal.conflict("wrong-state", month + " is not closed.");
            }
            jdbc.sql("UPDATE month SET closed = FALSE, closed_revision = NULL WHERE month = ?")
                    .param(month.toString())
                    .update();
            audit.record(actor, "month.reopen", month.toString(), "revision " + months.head(month) + ": " + reason);
        });
        return overview.get(month);
    }

    private void requireSecondPerson(YearMonth month, int revision, String actor) {
        if (!settings.get().separateApprover()) {
            return;
        }
        jdbc.sql(
                        "SELECT j.id FROM revision r JOIN job j ON j.id = r.job_id WHERE r.month = ? AND r.revision = ? AND j.submitted_by = ?")
                .params(month.toString(), revision, actor)
                .query(Long.class)
                .optional()
                .ifPresent(job -> {
                    throw Refusal.conflict(
                                    "same-closer",
                                    "You made the last change to " + month + ", with job " + job
                                            + ", so someone else must close it.")
                            .with("job", job);
                });
    }

    private Page<OverClaim> overClaims(YearMonth month, int revision) {
        return overClaims.list(month, revision, new Paging(null, null));
    }

    private CloseCheck check(YearMonth month, int revision, Page<OverClaim> claims) {
        List<CloseCheck.UnfinishedJob> jobs = jdbc.sql(
                        "SELECT id, kind, status, submitted_by FROM job WHERE month = ? AND " + Jobs.UNFINISHED
                                + " ORDER BY id")
                .param(month.toString())
                .query(CloseCheck.UnfinishedJob.class)
                .list();
        return new CloseCheck(month, revision, overview.senders(month).missing(), claims, jobs);
    }
}
