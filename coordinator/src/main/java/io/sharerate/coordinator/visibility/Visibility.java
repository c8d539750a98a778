package io.sharerate.coordinator.visibility;

import io.sharerate.coordinator.access.Caller;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobFilter;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.CatalogRepository;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.RevisionRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.Identifiers;
import io.sharerate.model.Scope;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;

/**
 * The one place that keeps partners apart. Reports and launchers take their jobs, partners and months from here. To a
 * partner's user, whatever is another's does not exist, and is refused in the same words as what really does not.
 *
 * <p>It asks for the caller of the current thread's request, so no controller can forget to pass one on. Staff see
 * everything, and so does the coordinator's own work, which has no caller.
 */
@Component
public class Visibility {
    private final JobRepository jobs;
    private final PartnerRepository partners;
    private final MonthRepository months;
    private final RevisionRepository revisions;
    private final CatalogRepository catalogs;

    Visibility(
            JobRepository jobs,
            PartnerRepository partners,
            MonthRepository months,
            RevisionRepository revisions,
            CatalogRepository catalogs) {
        this.jobs = jobs;
        this.partners = partners;
        this.months = months;
        this.revisions = revisions;
        this.catalogs = catalogs;
    }

    public boolean seesAll() {
        return ownPartner() == null;
    }

    /** Whether the caller may see the rates of the partner with this code. */
    public boolean sees(String partner) {
        String own = ownPartner();
        return own == null || own.equals(partner);
    }

    /** Whether the caller may see what the files of a {@link #job} hold. Unread columns may have bank accounts. */
    public boolean seesCells() {
        return caller().map(caller -> caller.role().maySend()).orElse(true);
    }

    /** A partner has the jobs that its users sent. A job of staff may name others in its files, its note and its counts. */
    public boolean seesJob(Job job) {
        String own = ownPartner();
        return own == null || own.equals(job.request().sender());
    }

    /** {@link #seesJob} for many IDs. */
    public LongPredicate jobIds() {
        String own = ownPartner();
        return own == null ? id -> true : jobs.sentBy(own)::contains;
    }

    public Job job(long id) {
        Job job = jobs.get(id);
        if (!seesJob(job)) {
            throw new RefusedException(ErrorCode.NO_SUCH_JOB, id);
        }
        return job;
    }

    /** The newest first. A partner need not be known: its first job may not have completed. */
    public Page<Job> jobs(JobFilter filter, Paging paging) {
        Partner known = filter.partner() == null ? null : partners().find(filter.partner());
        List<String> spellings = known == null
                ? List.of()
                : Stream.concat(Stream.of(known.code(), known.name()), known.spellings().stream())
                        .filter(Objects::nonNull)
                        .toList();
        return jobs.list(filter, spellings, ownPartner(), paging);
    }

    public KnownPartners partners() {
        return partners.directory().only(this::sees);
    }

    /** The code of the partner that a request names. If it names none: the caller's own, or null for all. */
    public @Nullable String partner(@Nullable String spelling) {
        String named = spelling == null ? null : partners().codeOf(spelling);
        return named == null ? ownPartner() : named;
    }

    /** The same for reading these revisions, in which the code of a partner that was removed since still means that one. */
    public @Nullable String partner(@Nullable String spelling, List<Snapshot> read) {
        String code = UserText.optional("partner", spelling, Identifiers.MAX_PARTNER);
        return code != null && seesAll() && read.stream().anyMatch(snapshot -> catalogs.hasRates(snapshot, code))
                ? code
                : partner(spelling);
    }

    /** Every month that has been used, latest first. A partner is told only of its own jobs and changes in each. */
    public List<MonthRepository.Status> months() {
        String own = ownPartner();
        if (own == null) {
            return months.statuses();
        }
        LongPredicate ownJobs = jobIds();
        Map<YearMonth, Instant> changed = revisions.lastChanges(own);
        return months.statuses().stream()
                .map(month -> {
                    boolean active = month.activeJob() != null && ownJobs.test(month.activeJob());
                    return new MonthRepository.Status(
                            month.month(),
                            month.revision(),
                            month.closed(),
                            month.closedRevision(),
                            changed.get(month.month()),
                            active ? month.activeJob() : null,
                            active ? month.phase() : null);
                })
                .toList();
    }

    /** Whether one of the {@link #months} belongs in the caller's list. A check alone puts none there. */
    public boolean lists(MonthRepository.Status month) {
        return month.publishedAt() != null || (month.closed() && seesAll()) || jobs.isUsed(month.month(), ownPartner());
    }

    /** An upload as the caller may send it. A partner's is bound to that partner, whatever its files say. */
    public JobRequest confine(JobRequest upload) {
        String own = ownPartner();
        if (own == null) {
            return upload;
        }
        // Tiny chunks would hold the month, and so every other partner, for hours.
        if (upload.force() || upload.source().scope() == Scope.MONTH || upload.chunkRows() != null) {
            throw new RefusedException(ErrorCode.STAFF_OPTION);
        }
        if (partners()
                        .find(Objects.requireNonNullElse(
                                upload.source().settingsOrDefault().partner(), own))
                == null) {
            throw new RefusedException(ErrorCode.OWN_PARTNER_ONLY, own);
        }
        return upload.sentBy(own);
    }

    private static @Nullable String ownPartner() {
        return caller().map(Caller::partner).orElse(null);
    }

    /** Empty for the coordinator's own work. */
    public static Optional<Caller> caller() {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication())
                .map(user -> user.getPrincipal() instanceof Caller caller ? caller : null);
    }
}
