package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.edit.EditRepository;
import io.sharerate.coordinator.job.Approval;
import io.sharerate.coordinator.job.ChunkRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobEvent;
import io.sharerate.coordinator.job.JobLifecycle;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobStateMachine;
import io.sharerate.coordinator.job.JobStateMachine.Action;
import io.sharerate.coordinator.job.LayoutSaver;
import io.sharerate.coordinator.messaging.DeadLetterReader;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.Phase;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What an operator can do to a job. */
@Component
public class JobOperator {
    private final JobLifecycle lifecycle;
    private final Saga saga;
    private final JobRepository jobs;
    private final ChunkRepository chunks;
    private final DeadLetterReader deadLetters;
    private final SettingsRepository settings;
    private final AuditLog audit;
    private final LayoutSaver layouts;
    private final EditRepository edits;
    private final Visibility visibility;

    JobOperator(
            JobLifecycle lifecycle,
            Saga saga,
            JobRepository jobs,
            ChunkRepository chunks,
            DeadLetterReader deadLetters,
            SettingsRepository settings,
            AuditLog audit,
            LayoutSaver layouts,
            EditRepository edits,
            Visibility visibility) {
        this.lifecycle = lifecycle;
        this.saga = saga;
        this.jobs = jobs;
        this.chunks = chunks;
        this.deadLetters = deadLetters;
        this.settings = settings;
        this.audit = audit;
        this.layouts = layouts;
        this.edits = edits;
        this.visibility = visibility;
    }

    /**
     * With a fingerprint, it approves only the change that has it: the one that the approver saw.
     *
     * @param takeFile the edits that the file's splits are to replace, by their jobs. Any others are kept.
     */
    public Job approve(long id, @Nullable String fingerprint, @Nullable List<@Nullable Long> takeFile, String actor) {
        Set<Long> taken = new HashSet<>();
        Stream.ofNullable(takeFile)
                .flatMap(List::stream)
                .filter(Objects::nonNull)
                .forEach(taken::add);
        return approve(id, fingerprint, taken, actor, true);
    }

    /** The approval that {@code force} gives. Nobody has looked at the layout, so it is not saved. */
    public Job force(long id, String actor) {
        return approve(id, null, Set.of(), actor, false);
    }

    private Job approve(
            long id, @Nullable String fingerprint, Set<Long> takeFile, String actor, boolean confirmsLayout) {
        return act(id, "approve", actor, (month, job) -> {
            require(job, Action.APPROVE, ErrorCode.NOT_APPROVABLE);
            month.requireOpen();
            if (fingerprint != null && !fingerprint.equals(job.fingerprint())) {
                throw new RefusedException(ErrorCode.OTHER_CHANGE_WAITS, id);
            }
            if (Approval.needsSomeoneElse(job, actor, settings.get().separateApprover())) {
                throw new RefusedException(ErrorCode.SAME_APPROVER, id);
            }
            edits.choose(id, takeFile);
            jobs.setApproved(id, actor);
            if (confirmsLayout) {
                layouts.confirm(job, actor);
            }
            lifecycle.apply(job, JobEvent.APPROVE);
        });
    }

    public Job stop(long id, String actor) {
        return act(id, "stop", actor, (month, job) -> {
            require(job, Action.STOP, ErrorCode.NOT_STOPPABLE);
            saga.halt(job, JobEvent.STOP, null);
        });
    }

    /** Goes on from the chunks' rows, so it needs nothing from Kafka. */
    public Job restart(long id, String actor) {
        return act(id, "restart", actor, (month, job) -> resume(month, job, Set.of()));
    }

    /** Consumes the dead-letter topics, and sends again the job's commands that are there, or one of them. */
    public Job replay(long id, @Nullable Integer chunk, String actor) {
        requireHalted(jobs.get(id));
        Set<Integer> letters = deadLetters.chunksOf(id);
        return act(id, "replay", actor, (month, job) -> {
            Set<Integer> stayDead = new HashSet<>(chunks.dead(id));
            stayDead.removeAll(requireLetters(id, chunk, letters));
            resume(month, job, stayDead);
        });
    }

    /** The chunks that a replay would send. Refuses as that would if there are none, or if Kafka does not say soon. */
    public Set<Integer> requireReplayable(long id) {
        return requireLetters(id, null, deadLetters.chunksOfPromptly(id));
    }

    /** Kafka may have lost a dead chunk's letter, or kept it no longer. */
    private Set<Integer> requireLetters(long id, @Nullable Integer chunk, Set<Integer> letters) {
        Set<Integer> found = new HashSet<>(chunks.dead(id));
        found.removeIf(n -> !letters.contains(n) || (chunk != null && !chunk.equals(n)));
        if (found.isEmpty()) {
            throw new RefusedException(
                    chunk == null ? ErrorCode.NO_DEAD_LETTER : ErrorCode.NO_DEAD_LETTER_FOR_CHUNK, id, chunk);
        }
        return found;
    }

    /** Takes back what the job wrote, through the workers, and then frees its month. */
    public Job abandon(long id, String actor) {
        return act(id, "abandon", actor, (month, job) -> {
            if (job.isWorking() && job.phase() == Phase.UNDOING) {
                // It is being taken back already, and asking twice is no error.
                return;
            }
            require(job, Action.ABANDON, job.madeRevision() ? ErrorCode.FINISHED_BUT_UNDOABLE : ErrorCode.FINISHED);
            if (job.phase() == Phase.UNDOING) {
                resume(month, job, Set.of());
            } else {
                if (!visibility.seesAll()) {
                    jobs.setWithdrawn(id);
                }
                saga.abandon(job);
            }
        });
    }

    private void resume(MonthRepository.Locked month, Job job, Set<Integer> stayDead) {
        requireRestartable(job);
        if (JobStateMachine.needsOpenMonth(job, Action.RESTART)) {
            month.requireOpen();
        }
        if (job.skipsQueue() || Objects.equals(month.activeJobId(), job.id())) {
            chunks.revive(job.id(), stayDead);
            lifecycle.apply(job, JobEvent.RESUME);
        } else {
            lifecycle.apply(job, JobEvent.REQUEUE);
        }
    }

    private Job act(long id, String action, String actor, BiConsumer<MonthRepository.Locked, Job> move) {
        Job moved = lifecycle.locked(visibility.job(id).id(), (month, job) -> {
            move.accept(month, job);
            audit.record(
                    actor,
                    "job." + action,
                    "job " + id,
                    new AuditDetail().with("month", job.month()).with("was", job.status()));
            return jobs.get(id);
        });
        if (moved.isWorking()) {
            saga.advance(id);
        }
        return moved;
    }

    public static void requireRestartable(Job job) {
        requireHalted(job);
        if (!JobStateMachine.actions(job).contains(Action.RESTART)) {
            throw new RefusedException(ErrorCode.NOT_RESTARTABLE, job.id()).with("job", job.id());
        }
    }

    private static void requireHalted(Job job) {
        if (!job.isHalted()) {
            throw refusal(job, ErrorCode.NOT_HALTED);
        }
    }

    private static void require(Job job, Action action, ErrorCode otherwise) {
        if (!JobStateMachine.actions(job).contains(action)) {
            throw refusal(job, otherwise);
        }
    }

    private static RefusedException refusal(Job job, ErrorCode code) {
        return new RefusedException(code, job.id(), job.outcome()).with("job", job.id());
    }
}
