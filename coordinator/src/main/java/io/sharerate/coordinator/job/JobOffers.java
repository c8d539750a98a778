package io.sharerate.coordinator.job;

import io.sharerate.coordinator.access.Role;
import io.sharerate.coordinator.job.JobStateMachine.Action;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.time.YearMonth;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one reader can do with a job now. Every button and hint comes from here.
 *
 * @param withheld what the job's state allows, with the refusal that it would meet all the same
 */
public record JobOffers(Set<Offer> offered, Map<Offer, RefusedException> withheld) {
    public enum Offer {
        APPROVE(Action.APPROVE),
        STOP(Action.STOP),
        RESTART(Action.RESTART),
        REPLAY(Action.REPLAY),
        ABANDON(Action.ABANDON),
        UNDO(Action.UNDO),
        /** Reading its files differently, for any month. */
        RESUBMIT(null),
        /** Sending the files of a check that passed. */
        SEND(null),
        /** Trying its month again without its errors. */
        MEND(null),
        PREVIEW(null),
        /** Comparing its revision with the one before. */
        COMPARE(null),
        /** Passing its change on to the months that it left outdated. */
        REFRESH(null);

        private final @Nullable Action action;

        Offer(@Nullable Action action) {
            this.action = action;
        }

        /** Whether it is one of the state machine's. The others lead to a page, or to another job. */
        public boolean isAction() {
            return action != null;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * What counts besides the job's own row.
     *
     * @param lookUp why an undo, a replay or a sending would be refused. That takes time, and so is asked last.
     */
    public record Circumstances(
            Role role,
            boolean needsOtherApprover,
            boolean monthClosed,
            Set<Integer> keptRevisions,
            List<String> purgedFiles,
            boolean previewPurged,
            boolean hasDeadChunks,
            List<YearMonth> outdatedMonths,
            boolean outdatedAreClosed,
            Function<Offer, Optional<RefusedException>> lookUp) {}

    public static JobOffers of(Job job, Circumstances now) {
        Set<Offer> offered = EnumSet.noneOf(Offer.class);
        Map<Offer, RefusedException> withheld = new EnumMap<>(Offer.class);
        for (Offer offer : Offer.values()) {
            if (!suitsState(offer, job, now)) {
                continue;
            }
            if (suitsRole(offer, now.role())) {
                obstacle(offer, job, now).ifPresentOrElse(why -> withheld.put(offer, why), () -> offered.add(offer));
            } else if (now.role() == Role.VIEWER
                    && (offer == Offer.SEND
                            || (offer.isAction() && !job.status().isFinished()))) {
                withheld.put(offer, new RefusedException(ErrorCode.ROLE_TOO_LOW));
            }
        }
        return new JobOffers(offered, withheld);
    }

    public boolean has(Offer offer) {
        return offered.contains(offer);
    }

    /** The job that has applied a check's files, if that alone keeps them from being sent. A rerun would work. */
    public @Nullable Long sentBy() {
        RefusedException why = withheld.get(Offer.SEND);
        return why != null && why.code() == ErrorCode.SENT_BEFORE
                ? (Long) why.facts().get("job")
                : null;
    }

    private static boolean suitsState(Offer offer, Job job, Circumstances now) {
        return switch (offer) {
            case RESUBMIT ->
                job.kind() == JobKind.UPLOAD
                        && (job.status().isFinished() || job.status() == JobStatus.AWAITING_APPROVAL);
            case SEND -> job.status() == JobStatus.CHECKED && job.hasPreview();
            case MEND -> job.isRejectedForErrors();
            case PREVIEW -> job.hasPreview();
            case COMPARE -> job.madeRevision();
            case REFRESH -> !now.outdatedMonths().isEmpty();
            default ->
                JobStateMachine.actions(job).contains(offer.action) && (offer != Offer.REPLAY || now.hasDeadChunks());
        };
    }

    private static boolean suitsRole(Offer offer, Role role) {
        return switch (offer) {
            case PREVIEW, COMPARE -> true;
            case ABANDON, RESUBMIT, SEND, MEND -> role.maySend();
            default -> role.includes(Role.OPERATOR);
        };
    }

    private static Optional<RefusedException> obstacle(Offer offer, Job job, Circumstances now) {
        boolean changesMonth = offer.action == null
                ? offer == Offer.SEND || offer == Offer.MEND
                : JobStateMachine.needsOpenMonth(job, offer.action);
        if (changesMonth && now.monthClosed()) {
            return Optional.of(new RefusedException(ErrorCode.MONTH_CLOSED, job.month()));
        }
        return switch (offer) {
            case APPROVE -> refusalIf(now.needsOtherApprover(), ErrorCode.SAME_APPROVER, job);
            case PREVIEW -> refusalIf(now.previewPurged(), ErrorCode.PREVIEW_PURGED, job);
            case REFRESH ->
                now.outdatedMonths().stream()
                        .filter(month -> now.outdatedAreClosed())
                        .findFirst()
                        .map(month -> new RefusedException(ErrorCode.MONTH_CLOSED, month));
            case RESUBMIT -> purgedFile(now);
            case SEND -> purgedFile(now).or(() -> now.lookUp().apply(offer));
            case UNDO -> purgedRevision(job, now).or(() -> now.lookUp().apply(offer));
            case REPLAY -> now.lookUp().apply(offer);
            case COMPARE -> purgedRevision(job, now);
            default -> Optional.empty();
        };
    }

    private static Optional<RefusedException> purgedFile(Circumstances now) {
        return now.purgedFiles().stream().findFirst().map(name -> new RefusedException(ErrorCode.FILE_PURGED, name));
    }

    private static Optional<RefusedException> purgedRevision(Job job, Circumstances now) {
        int made = Objects.requireNonNull(job.revision());
        return IntStream.of(made, made - 1)
                .filter(revision -> revision > 0 && !now.keptRevisions().contains(revision))
                .mapToObj(revision -> new RefusedException(ErrorCode.REVISION_PURGED, revision, job.month()))
                .findFirst();
    }

    private static Optional<RefusedException> refusalIf(boolean refused, ErrorCode code, Job job) {
        return refused ? Optional.of(new RefusedException(code, job.id())) : Optional.empty();
    }
}
