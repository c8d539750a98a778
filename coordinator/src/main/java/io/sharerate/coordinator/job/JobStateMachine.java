package io.sharerate.coordinator.job;

import static io.sharerate.model.JobStatus.ABANDONED;
import static io.sharerate.model.JobStatus.AWAITING_APPROVAL;
import static io.sharerate.model.JobStatus.CHECKED;
import static io.sharerate.model.JobStatus.COMPLETED;
import static io.sharerate.model.JobStatus.FAILED;
import static io.sharerate.model.JobStatus.QUEUED;
import static io.sharerate.model.JobStatus.REJECTED;
import static io.sharerate.model.JobStatus.RUNNING;
import static io.sharerate.model.JobStatus.STOPPED;

import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides every status and phase of a job, and what must happen with each. {@link JobLifecycle} carries it out. */
public final class JobStateMachine {
    /** What a person can ask of a job. */
    public enum Action {
        APPROVE,
        STOP,
        RESTART,
        REPLAY,
        ABANDON,
        UNDO
    }

    /** What is done in the transaction of a transition, in this order. */
    enum Effect {
        COMPLETE_STEP,
        /** Nothing that the planner does from here on can touch the plan. */
        END_LEASE,
        /** Forgets the partners that only this job had made known. */
        FORGET_PARTNERS,
        CLOSE_EXECUTION,
        OPEN_EXECUTION,
        CALL_PLANNER,
        RELEASE_PINS,
        /** No command can have named the chunks of a plan that was never sealed. */
        DISCARD_PLAN,
        /** Only a waiting job has a use for its preview. */
        DISCARD_HOLD,
        DISCARD_SOURCES,
        /** Left for a later purge, a purge's own payloads would call for one purge after another. */
        DISCARD_PAYLOADS,
        /** {@code saveLayout} waits until the settings have proved to read a file. */
        SAVE_LAYOUT,
        NOTIFY,
        RELEASE_MONTH,
        START_NEXT
    }

    record Transition(JobStatus status, Phase phase, Set<Effect> effects) {
        Transition with(Effect effect) {
            Set<Effect> all = EnumSet.of(effect);
            all.addAll(effects);
            return new Transition(status, phase, all);
        }

        Transition withIf(boolean condition, Effect effect) {
            return condition ? with(effect) : this;
        }
    }

    private JobStateMachine() {}

    /** What the job's view offers, and what the operator's commands accept. */
    public static Set<Action> actions(Job job) {
        return Arrays.stream(Action.values())
                .filter(action -> switch (action) {
                    case APPROVE -> accepts(job, JobEvent.APPROVE);
                    case STOP -> accepts(job, JobEvent.STOP);
                    case RESTART, REPLAY -> accepts(job, JobEvent.RESUME);
                    case ABANDON -> accepts(job, JobEvent.ABANDON) || job.isHalted();
                    case UNDO -> job.madeRevision();
                })
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Action.class)));
    }

    /** Whether a closed month refuses the action. */
    public static boolean needsOpenMonth(Job job, Action action) {
        return switch (action) {
            case APPROVE, UNDO -> true;
            case RESTART, REPLAY -> job.headsForChange();
            case STOP, ABANDON -> false;
        };
    }

    static boolean accepts(Job job, JobEvent event) {
        boolean running = job.status() == RUNNING;
        return switch (event) {
            case START -> job.status() == QUEUED;
            case SEAL -> job.isPlanning() && !job.request().check();
            case HOLD, REJECT -> job.isPlanning();
            case APPROVE -> job.status() == AWAITING_APPROVAL;
            case FINISH_STEP -> running && job.phase().runsChunks();
            case START_REGISTERING -> running && job.phase() == Phase.DELETED;
            case PUBLISH -> running && job.phase() == Phase.REGISTERED;
            case FAIL, FAIL_WITHOUT_NOTICE -> running;
            case STOP -> job.status().isMoving();
            case RESUME, REQUEUE -> job.isHalted() && job.mayRestart();
            case ABANDON -> !job.status().isFinished() && job.phase() != Phase.UNDOING;
            case START_UNDOING -> accepts(job, JobEvent.ABANDON) && job.phase() != Phase.VALIDATING;
        };
    }

    static Transition next(Job job, JobEvent event) {
        if (!accepts(job, event)) {
            throw new IllegalStateException(
                    "Job %s cannot %s while it is %s, %s".formatted(job.id(), event, job.status(), job.phase()));
        }
        Phase phase = job.phase();
        return switch (event) {
            case START, RESUME ->
                to(RUNNING, phase).with(Effect.OPEN_EXECUTION).withIf(phase == Phase.VALIDATING, Effect.CALL_PLANNER);
            case SEAL ->
                to(RUNNING, Phase.DELETING)
                        .with(Effect.COMPLETE_STEP)
                        .with(Effect.END_LEASE)
                        .withIf(job.fingerprint() != null, Effect.DISCARD_HOLD);
            // A check ends where its upload would wait or be rejected.
            case HOLD ->
                settle(job, job.request().check() ? CHECKED : AWAITING_APPROVAL).with(Effect.COMPLETE_STEP);
            case REJECT -> settle(job, job.request().check() ? CHECKED : REJECTED);
            case APPROVE, REQUEUE -> to(QUEUED, phase).with(Effect.START_NEXT);
            case FINISH_STEP -> afterStep(job).with(Effect.COMPLETE_STEP);
            case START_REGISTERING -> to(RUNNING, Phase.REGISTERING);
            case PUBLISH -> settle(job, COMPLETED);
            case FAIL -> settle(job, FAILED);
            case FAIL_WITHOUT_NOTICE -> to(FAILED, phase).with(Effect.CLOSE_EXECUTION);
            case STOP -> settle(job, STOPPED);
            case ABANDON -> settle(job, ABANDONED);
            case START_UNDOING ->
                to(RUNNING, Phase.UNDOING)
                        .withIf(!job.isHalted(), Effect.CLOSE_EXECUTION)
                        .with(Effect.OPEN_EXECUTION);
        };
    }

    private static Transition afterStep(Job job) {
        return switch (job.phase()) {
            case DELETING -> to(RUNNING, Phase.DELETED);
            case REGISTERING -> to(RUNNING, Phase.REGISTERED);
            default -> settle(job, ABANDONED);
        };
    }

    /** The job stops moving by itself, for good or until someone acts. */
    private static Transition settle(Job job, JobStatus status) {
        boolean purge = job.kind() == JobKind.PURGE;
        boolean givenUp = status == ABANDONED || status == REJECTED;
        boolean byOperator = status == ABANDONED || status == STOPPED;
        return to(status, job.phase())
                .with(Effect.CLOSE_EXECUTION)
                .withIf(status == ABANDONED, Effect.FORGET_PARTNERS)
                .withIf(status.isFinished(), Effect.RELEASE_PINS)
                .withIf(job.phase() == Phase.VALIDATING && (givenUp || status == STOPPED), Effect.DISCARD_PLAN)
                .withIf(givenUp || status == CHECKED, Effect.DISCARD_SOURCES)
                .withIf(purge && status.isFinished(), Effect.DISCARD_PAYLOADS)
                .withIf(status == COMPLETED && job.request().source().saveLayout(), Effect.SAVE_LAYOUT)
                // Nobody needs telling of what an operator has just done, of a check, or of a purge that went well.
                .withIf(!byOperator && !job.request().check() && !(purge && status == COMPLETED), Effect.NOTIFY)
                // A failed or stopped job keeps its month, because its draft is still in the tables.
                .withIf(status != FAILED && status != STOPPED, Effect.RELEASE_MONTH);
    }

    private static Transition to(JobStatus status, Phase phase) {
        return new Transition(status, phase, Set.of());
    }
}
