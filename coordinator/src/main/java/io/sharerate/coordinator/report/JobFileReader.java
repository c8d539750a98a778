package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.intake.FileRepository;
import io.sharerate.coordinator.intake.StoredFile;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.api.JobResponse;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** A job's original files. */
@Component
public class JobFileReader {
    private final JobRepository jobs;
    private final FileRepository uploads;
    private final AuditLog audit;

    JobFileReader(JobRepository jobs, FileRepository uploads, AuditLog audit) {
        this.jobs = jobs;
        this.uploads = uploads;
        this.audit = audit;
    }

    List<JobResponse.File> of(long jobId) {
        List<JobResponse.File> files = new ArrayList<>();
        for (StoredFile file : uploads.of(jobId)) {
            files.add(new JobResponse.File(files.size() + 1, file.name(), file.size(), file.sha256(), file.kept()));
        }
        return files;
    }

    /** The job's files are numbered from 1. */
    public Download original(long jobId, int n, String actor) {
        List<StoredFile> files = uploads.of(jobs.get(jobId).id());
        if (n < 1 || n > files.size()) {
            throw new RefusedException(ErrorCode.NO_SUCH_FILE, jobId, n);
        }
        StoredFile file = files.get(n - 1);
        FileRepository.requireKept(file);
        audit.record(actor, "job.download", "job " + jobId, file.name());
        return new Download(file.name(), MediaType.APPLICATION_OCTET_STREAM_VALUE, out -> uploads.copy(file, out));
    }
}
