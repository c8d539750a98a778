package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.intake.UploadIdentity.Repeat;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.SplitPrefetcher;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.multipart.MultipartFile;

/** Takes in uploads, of which the same one is applied only once unless a rerun is asked for. */
@Component
public class UploadLauncher {
    private final Spool spool;
    private final SplitPrefetcher prefetcher;
    private final TransactionTemplate transaction;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final FileRepository storedFiles;
    private final JobLauncher launcher;
    private final JobOperator operator;
    private final LaterChanges laterChanges;
    private final SettingsRepository settings;
    private final Visibility visibility;

    UploadLauncher(
            Spool spool,
            SplitPrefetcher prefetcher,
            TransactionTemplate transaction,
            MonthRepository months,
            JobRepository jobs,
            FileRepository storedFiles,
            JobLauncher launcher,
            JobOperator operator,
            LaterChanges laterChanges,
            SettingsRepository settings,
            Visibility visibility) {
        this.spool = spool;
        this.prefetcher = prefetcher;
        this.transaction = transaction;
        this.months = months;
        this.jobs = jobs;
        this.storedFiles = storedFiles;
        this.launcher = launcher;
        this.operator = operator;
        this.laterChanges = laterChanges;
        this.settings = settings;
        this.visibility = visibility;
    }

    public Job upload(YearMonth month, List<MultipartFile> parts, JobRequest request, boolean rerun, String actor)
            throws IOException {
        prefetcher.start(month, parts.stream().mapToLong(MultipartFile::getSize).sum());
        List<Spool.Received> files = new ArrayList<>();
        try {
            for (MultipartFile part : parts) {
                files.add(spool.receive(part));
            }
            List<String> hashes = files.stream().map(Spool.Received::sha256).toList();
            if (Set.copyOf(hashes).size() < hashes.size()) {
                throw new RefusedException(ErrorCode.FILE_TWICE);
            }
            return submit(
                    month,
                    hashes,
                    request,
                    rerun,
                    actor,
                    () -> files.stream().map(storedFiles::store).toList());
        } finally {
            files.forEach(Spool.Received::close);
        }
    }

    /** Submits the files of an earlier job again, with other parameters, for its own month unless another is given. */
    public Job resubmit(long jobId, @Nullable YearMonth otherMonth, JobRequest request, boolean rerun, String actor) {
        YearMonth ownMonth = visibility.job(jobId).month();
        YearMonth month = Objects.requireNonNullElse(otherMonth, ownMonth);
        List<String> hashes =
                storedFiles.of(jobId).stream().map(StoredFile::sha256).toList();
        if (hashes.isEmpty()) {
            throw new RefusedException(ErrorCode.NOTHING_TO_RESUBMIT, jobId);
        }
        Job next = submit(month, hashes, request, rerun, actor, () -> {
            if (!month.equals(ownMonth)) {
                // Each month purges its own files.
                return storedFiles.kept(jobId).stream()
                        .map(storedFiles::duplicate)
                        .toList();
            }
            // A purge gives up files only under this lock.
            months.lock(month);
            return storedFiles.kept(jobId);
        });
        // The reading or month that has just been replaced must not be approved by somebody else later.
        Job earlier = jobs.get(jobId);
        if (next.id() != jobId
                && !request.check()
                && earlier.status() == JobStatus.AWAITING_APPROVAL
                && jobs.holds(jobId).stream()
                        .anyMatch(month.equals(ownMonth) ? Hold::concernsLayout : Hold::concernsMonth)) {
            abandon(earlier, actor);
        }
        return next;
    }

    private Job submit(
            YearMonth month,
            List<String> hashes,
            JobRequest asked,
            boolean rerun,
            String actor,
            Supplier<List<StoredFile>> store) {
        JobRequest request = visibility.confine(asked);
        // A check has none, and so neither repeats an upload nor counts as one.
        String identity = request.check() ? null : UploadIdentity.of(month, hashes, request);
        while (true) {
            // Asked once before the files are stored, to spare that work, and again under the month's lock.
            months.requireOpen(month);
            Optional<Job> unfinished =
                    latestRun(identity, rerun).filter(job -> !job.status().isFinished());
            if (unfinished.isPresent()) {
                Repeat repeat = repeat(unfinished.get(), request, rerun);
                if (repeat != Repeat.REPLACE) {
                    return join(unfinished.get(), repeat, actor);
                }
                abandon(unfinished.get(), actor);
            }
            Optional<Job> job = transaction.execute(status -> {
                List<StoredFile> files = store.get();
                months.lock(month).requireOpen();
                if (!files.stream().allMatch(storedFiles::lockSharedContent)) {
                    status.setRollbackOnly();
                    return Optional.empty();
                }
                Optional<Job> latest = latestRun(identity, rerun);
                if (latest.isPresent() && !latest.get().status().isFinished()) {
                    status.setRollbackOnly();
                    return latest.filter(twin -> repeat(twin, request, rerun) != Repeat.REPLACE);
                }
                int runId = rerun ? jobs.lastRunId(month, hashes, request.sender()) + 1 : 1;
                Job queued = launcher.queue(month, JobKind.UPLOAD, request, identity, runId, actor);
                jobs.attachFiles(queued.id(), files.stream().map(StoredFile::id).toList());
                return Optional.of(queued);
            });
            if (job.isPresent()) {
                return job.get();
            }
        }
    }

    private Repeat repeat(Job unfinished, JobRequest request, boolean rerun) {
        return UploadIdentity.repeat(
                unfinished,
                jobs.holds(unfinished.id()),
                request,
                rerun,
                settings.get().separateApprover());
    }

    private void abandon(Job job, String actor) {
        try {
            operator.abandon(job.id(), actor);
        } catch (RefusedException refusal) {
            if (!jobs.get(job.id()).status().isFinished()) {
                throw refusal;
            }
        }
    }

    private Job join(Job job, Repeat repeat, String actor) {
        try {
            return switch (repeat) {
                case FORCE -> operator.force(job.id(), actor);
                case RESTART -> operator.restart(job.id(), actor);
                default -> job;
            };
        } catch (RefusedException refusal) {
            Job now = jobs.get(job.id());
            // The same upload, sent at the same time, has just moved it on.
            if (now.status().isMoving() || now.status() == JobStatus.COMPLETED) {
                return now;
            }
            throw refusal;
        }
    }

    /** Refuses an upload that has been applied already, unless it is a rerun. */
    private Optional<Job> latestRun(@Nullable String identity, boolean rerun) {
        Optional<Job> latest = Optional.ofNullable(identity).flatMap(jobs::latestRun);
        if (latest.isPresent() && UploadIdentity.refusesRepeat(latest.get(), rerun)) {
            long id = latest.get().id();
            throw laterChanges
                    .superseder(latest.get())
                    .map(other -> new RefusedException(ErrorCode.SUPERSEDED, id, other).with("supersededBy", other))
                    .orElseGet(() -> new RefusedException(ErrorCode.ALREADY_APPLIED, id))
                    .with("job", id);
        }
        return latest;
    }
}
