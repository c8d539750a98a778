package io.sharerate.coordinator.closing;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.messaging.Outbox;
import io.sharerate.coordinator.messaging.OutboxMessage;
import io.sharerate.coordinator.plan.Inheritance;
import io.sharerate.coordinator.plan.Outdated;
import io.sharerate.coordinator.report.ClaimReport;
import io.sharerate.coordinator.report.CloseCheck;
import io.sharerate.coordinator.report.EditReport;
import io.sharerate.coordinator.report.OverClaim;
import io.sharerate.coordinator.report.Overview;
import io.sharerate.coordinator.report.Shortfall;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.model.message.Closed;
import io.sharerate.service.Topics;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Closes a month for settlement, and reopens it. Jobs look at the flag under the same lock before they publish. */
@Component
public class MonthCloser {
    private static final int LONGEST_REASON = 1000;

    /** The parts of the check that read rates. */
    private record Reports(
            Page<OverClaim> overClaims,
            Page<Shortfall> shortfalls,
            List<Outdated> outdated,
            Page<EditReport.Edit> edits) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final MonthRepository months;
    private final Overview overview;
    private final ClaimReport claims;
    private final Inheritance inheritance;
    private final EditReport edits;
    private final AuditLog audit;
    private final SettingsRepository settings;
    private final RevisionRepository revisions;
    private final JobRepository jobs;
    private final MonthCloseRepository closes;
    private final Outbox outbox;
    private final Topics topics;

    MonthCloser(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            MonthRepository months,
            Overview overview,
            ClaimReport claims,
            Inheritance inheritance,
            EditReport edits,
            AuditLog audit,
            SettingsRepository settings,
            RevisionRepository revisions,
            JobRepository jobs,
            MonthCloseRepository closes,
            Outbox outbox,
            Topics topics) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.months = months;
        this.overview = overview;
        this.claims = claims;
        this.inheritance = inheritance;
        this.edits = edits;
        this.audit = audit;
        this.settings = settings;
        this.revisions = revisions;
        this.jobs = jobs;
        this.closes = closes;
        this.outbox = outbox;
        this.topics = topics;
    }

    public CloseCheck check(YearMonth month) {
        int revision = months.head(month);
        return check(month, revision, reports(month, revision));
    }

    /**
     * Closes the month at its head.
     *
     * @param seen the revision that the caller looked at, if no other may be closed
     */
    public Overview.Summary close(YearMonth month, @Nullable String typedReason, @Nullable Integer seen, String actor) {
        String reason = UserText.optional("reason", typedReason, LONGEST_REASON);
        months.requireOpen(month);
        // This reads the whole month, so it comes before the lock, and the head is checked again under it.
        int revision = months.head(month);
        Reports reports = reports(month, revision);
        transaction.executeWithoutResult(status -> {
            months.lock(month).requireOpen();
            int head = months.head(month);
            if (head != revision || (seen != null && seen != head)) {
                throw new RefusedException(ErrorCode.HEAD_MOVED, month, head).with("revision", head);
            }
            requireSecondPerson(month, revision, actor);
            CloseCheck check = check(month, revision, reports);
            String concerns = String.join(", ", check.concerns());
            if (reason == null && !concerns.isEmpty()) {
                throw new RefusedException(ErrorCode.NEEDS_REASON, month, concerns).with("check", check);
            }
            months.close(month, revision);
            MonthClose close = closes.add(month, revision, actor, reason);
            var event = new Closed(1, month.toString(), revision, close.closedAt(), actor, reason);
            outbox.add(List.of(OutboxMessage.of(topics.closed(), month.toString(), event)));
            audit.record(
                    actor,
                    "month.close",
                    month.toString(),
                    new AuditDetail()
                            .with("revision", revision)
                            .withAll(check.concernCounts())
                            .with("reason", reason));
        });
        return overview.get(month);
    }

    public Overview.Summary reopen(YearMonth month, @Nullable String typedReason, String actor) {
        String reason = UserText.required("reason", typedReason, LONGEST_REASON);
        transaction.executeWithoutResult(status -> {
            months.lock(month);
            requireClosed(month);
            months.reopen(month);
            closes.markReopened(month);
            audit.record(
                    actor,
                    "month.reopen",
                    month.toString(),
                    new AuditDetail().with("revision", months.head(month)).with("reason", reason));
        });
        return overview.get(month);
    }

    public void requireClosed(YearMonth month) {
        if (!months.isClosed(month)) {
            throw new RefusedException(ErrorCode.MONTH_NOT_CLOSED, month);
        }
    }

    /** Every close of the month, latest first. */
    public List<MonthClose> closes(YearMonth month) {
        return closes.list(month);
    }

    /** Refuses whom {@link #close} would refuse, whatever the reason given. */
    public void requireCloser(CloseCheck check, String actor) {
        months.requireOpen(check.month());
        requireSecondPerson(check.month(), check.revision(), actor);
    }

    /** Why this user may not close an open month at this revision. It reads no rates. */
    public Optional<RefusedException> obstacleToClosing(YearMonth month, int revision, String actor) {
        if (!settings.get().separateApprover()) {
            return Optional.empty();
        }
        return revisions
                .jobOf(month, revision)
                .filter(job -> jobs.get(job).submittedBy().equals(actor))
                .map(job -> new RefusedException(ErrorCode.SAME_CLOSER, month, job).with("job", job));
    }

    private void requireSecondPerson(YearMonth month, int revision, String actor) {
        obstacleToClosing(month, revision, actor).ifPresent(refusal -> {
            throw refusal;
        });
    }

    private Reports reports(YearMonth month, int revision) {
        Paging first = new Paging(null, null);
        return new Reports(
                claims.overClaims(month, revision, first),
                claims.shortfalls(month, revision, first),
                inheritance.outdated(month, month),
                first.cut(edits.standing(month)));
    }

    private CloseCheck check(YearMonth month, int revision, Reports reports) {
        List<CloseCheck.UnfinishedJob> unfinished = jdbc.sql(
                        "SELECT id, kind, status, submitted_by FROM job WHERE month = ? AND " + JobRepository.UNFINISHED
                                + " ORDER BY id")
                .param(month.toString())
                .query(CloseCheck.UnfinishedJob.class)
                .list();
        Overview.Senders senders = overview.senders(month);
        return new CloseCheck(
                month,
                revision,
                senders.missing(),
                reports.overClaims(),
                reports.shortfalls(),
                reports.outdated(),
                senders.catalogs().stream()
                        .filter(catalog -> catalog.carriedFrom() != null)
                        .toList(),
                reports.edits(),
                unfinished);
    }
}
