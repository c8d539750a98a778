package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.job.JobRequest;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.visibility.Visibility;
import java.util.List;
import org.springframework.stereotype.Component;

/** Sends what a check has read, with the same options. */
@Component
public class CheckSender {
    private final UploadLauncher uploads;
    private final JobRepository jobs;
    private final FileRepository files;
    private final SettingsRepository settings;
    private final Visibility visibility;

    CheckSender(
            UploadLauncher uploads,
            JobRepository jobs,
            FileRepository files,
            SettingsRepository settings,
            Visibility visibility) {
        this.uploads = uploads;
        this.jobs = jobs;
        this.files = files;
        this.settings = settings;
        this.visibility = visibility;
    }

    public Job send(long id, boolean rerun, String actor) {
        Job check = visibility.job(id);
        return uploads.resubmit(id, null, Resubmission.sending(check.request()), rerun || isRerun(check), actor);
    }

    /** Refuses what sending would refuse because of who asks, or of an earlier run of the same upload. It reads no rates. */
    public void requireSendable(Job check) {
        JobRequest request = visibility.confine(Resubmission.sending(check.request()));
        List<String> hashes =
                files.of(check.id()).stream().map(StoredFile::sha256).toList();
        jobs.latestRun(UploadIdentity.of(check.month(), hashes, request)).ifPresent(run -> {
            if (UploadIdentity.refusesRepeat(run, isRerun(check))) {
                throw new RefusedException(ErrorCode.SENT_BEFORE, run.id()).with("job", run.id());
            }
            boolean separateApprover = settings.get().separateApprover();
            if (UploadIdentity.repeat(run, jobs.holds(run.id()), request, isRerun(check), separateApprover)
                    == UploadIdentity.Repeat.RESTART) {
                JobOperator.requireRestartable(run);
            }
        });
    }

    private static boolean isRerun(Job check) {
        return check.runId() > 1;
    }
}
