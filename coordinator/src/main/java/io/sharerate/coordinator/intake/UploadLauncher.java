package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.Hold;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.model.JobKind;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Sha256;
import io.sharerate.service.Json;
import java.io.IOException;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.multipart.MultipartFile;

/** Takes in uploads, of which the same one is applied only once unless a rerun is asked for. */
@Component
public class UploadLauncher {
    private final TransactionTemplate transaction;
    private final MonthRepository months;
    private final JobRepository jobs;
    private final FileRepository uploads;
    private final JobLauncher submissions;
    private final JobOperator controls;
    private final LaterChanges laterChanges;
    private final SettingsRepository settings;

    UploadLauncher(
            TransactionTemplate transaction,
            MonthRepository months,
            JobRepository jobs,
            FileRepository uploads,
            JobLauncher submissions,
            JobOperator controls,
            LaterChanges laterChanges,
            SettingsRepository settings) {
        this.transaction = transaction;
        this.months = months;
        this.jobs = jobs;
        this.uploads = uploads;
        this.submissions = submissions;
        this.controls = controls;
        this.laterChanges = laterChanges;
        this.settings = settings;
    }

    public Job upload(YearMonth month, List<MultipartFile> parts, JobRequest request, boolean rerun, String actor)
            throws IOException {
        List<Spool.Received> files = new ArrayList<>();
        try {
            for (MultipartFile part : parts) {
                files.add(uploads.receive(part));
            }
            return submitReceived(month, files, request, rerun, actor);
        } finally {
            files.forEach(Spool.Received::close);
        }
    }

    private Job submitReceived(
            YearMonth month, List<Spool.Received> files, JobRequest request, boolean rerun, String actor) {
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
                () -> files.stream().map(uploads::store).toList());
    }

    /** Submits the files of an earlier job again, with other parameters, for its own month unless another is given. */
    public Job resubmit(long jobId, @Nullable YearMonth otherMonth, JobRequest request, boolean rerun, String actor) {
        YearMonth ownMonth = jobs.get(jobId).month();
        YearMonth month = Objects.requireNonNullElse(otherMonth, ownMonth);
        List<String> hashes = uploads.of(jobId).stream().map(StoredFile::sha256).toList();
        if (hashes.isEmpty()) {
            throw new RefusedException(ErrorCode.NOTHING_TO_RESUBMIT, jobId);
        }
        Job next = submit(month, hashes, request, rerun, actor, () -> {
            if (!month.equals(ownMonth)) {
                // Each month purges its own files.
                return uploads.kept(jobId).stream().map(uploads::duplicate).toList();
            }
            // A purge gives up files only under this lock.
            months.lock(month);
            return uploads.kept(jobId);
        });
        // The reading that has just been replaced must not be approved by somebody else later.
        Job earlier = jobs.get(jobId);
        if (next.id() != jobId
                && month.equals(ownMonth)
                && earlier.status() == JobStatus.AWAITING_APPROVAL
                && jobs.holds(jobId).stream().anyMatch(Hold::concernsLayout)) {
            abandon(earlier, actor);
        }
        return next;
    }

    private Job submit(
            YearMonth month,
            List<String> hashes,
            JobRequest request,
            boolean rerun,
            String actor,
            Supplier<List<StoredFile>> store) {
        String identity = identity(month, hashes, request);
        while (true) {
            // Asked once before the files are stored, to spare that work, and again under the month's lock.
            months.requireOpen(month);
            Optional<Job> unfinished =
                    latestRun(identity, rerun).filter(job -> !job.status().isFinished());
            if (unfinished.isPresent()) {
                if (!mustGiveWay(unfinished.get(), request, rerun)) {
                    return goOn(unfinished.get(), request, actor);
                }
                abandon(unfinished.get(), actor);
            }
            Optional<Job> job = transaction.execute(status -> {
                List<StoredFile> files = store.get();
                months.lock(month).requireOpen();
                Optional<Job> latest = latestRun(identity, rerun);
                if (latest.isPresent() && !latest.get().status().isFinished()) {
                    status.setRollbackOnly();
                    return latest.filter(twin -> !mustGiveWay(twin, request, rerun));
                }
                int runId = rerun ? jobs.lastRunId(month, hashes) + 1 : 1;
                Job queued = submissions.queue(month, JobKind.UPLOAD, request, identity, runId, actor);
                uploads.attach(queued.id(), files);
                return Optional.of(queued);
            });
            if (job.isPresent()) {
                return job.get();
            }
        }
    }

    /** Whether the unfinished job cannot do what is now asked: wait for a review, or go over a later job. */
    private boolean mustGiveWay(Job job, JobRequest request, boolean rerun) {
        return job.status() == JobStatus.AWAITING_APPROVAL
                ? rerun && !yieldsToForce(job)
                : request.review() && !job.request().review();
    }

    private void abandon(Job job, String actor) {
        try {
            controls.abandon(job.id(), actor);
        } catch (RefusedException refusal) {
            if (!jobs.get(job.id()).status().isFinished()) {
                throw refusal;
            }
        }
    }

    private Job goOn(Job job, JobRequest request, String actor) {
        try {
            if (job.status() == JobStatus.AWAITING_APPROVAL
                    && request.force()
                    && !settings.get().separateApprover()
                    && !request.review()
                    && yieldsToForce(job)) {
                return controls.force(job.id(), actor);
            }
            return job.isHalted() ? controls.restart(job.id(), actor) : job;
        } catch (RefusedException refusal) {
            Job now = jobs.get(job.id());
            // The same upload, sent at the same time, has just moved it on.
            if (now.status().isMoving() || now.status() == JobStatus.COMPLETED) {
                return now;
            }
            throw refusal;
        }
    }

    private boolean yieldsToForce(Job job) {
        return jobs.holds(job.id()).stream().allMatch(Hold::yieldsToForce);
    }

    private Optional<Job> latestRun(String identity, boolean rerun) {
        Optional<Job> latest = jobs.latestRun(identity);
        if (latest.isPresent() && latest.get().status() == JobStatus.COMPLETED && !rerun) {
            long id = latest.get().id();

            throw laterChanges
                    .superseder(latest.get())
                    .map(other -> new RefusedException(ErrorCode.SUPERSEDED, id, other).with("supersededBy", other))
                    .orElseGet(() -> new RefusedException(ErrorCode.ALREADY_APPLIED, id))
                    .with("job", id);
        }
        return latest;
    }

    /** Identities are stored, so only what was given goes in: a parameter that a later release adds changes none. */
    private static String identity(YearMonth month, List<String> hashes, JobRequest request) {
        SortedMap<String, Object> parameters = new TreeMap<>();
        Json.MAPPER.valueToTree(request.source().settings()).properties().forEach(setting -> {
            if (!Set.of("null", "false", "{}").contains(setting.getValue().toString())) {
                parameters.put(setting.getKey(), setting.getValue());
            }
        });
        parameters.put("month", month.toString());
        parameters.put("files", new TreeSet<>(hashes));
        parameters.put("scope", String.valueOf(request.source().scope()));
        return Sha256.hex(Json.write(parameters));
    }
}
