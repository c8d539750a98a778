package io.sharerate.coordinator.status;

import io.sharerate.coordinator.answer.Download;
import io.sharerate.coordinator.answer.Refusal;
import io.sharerate.coordinator.audit.AuditLog;
import io.sharerate.coordinator.job.Jobs;
import io.sharerate.coordinator.upload.Upload;
import io.sharerate.coordinator.upload.Uploads;
import java.util.ArrayList;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** A job's original files. */
@Component
public class JobFiles {
    private final Jobs jobs;
    private final Uploads uploads;
    private final AuditLog audit;

    JobFiles(Jobs jobs, Uploads uploads, AuditLog audit) {
        this.jobs = jobs;
        this.uploads = uploads;
        this.audit = audit;
    }

    List<JobView.File> of(long jobId) {
        List<JobView.File> files = new ArrayList<>();
        for (Upload file : uploads.of(jobId)) {
            files.add(new JobView.File(files.size() + 1, file.name(), file.size(), file.sha256(), file.kept()));
        }
        return files;
    }

    /** The job's files are numbered from 1. */
    public Download original(long jobId, int n, String actor) {
        List<Upload> files = uploads.of(jobs.get(jobId).id());
        if (n < 1 || n > files.size()) {
            throw Refusal.notFound("Job " + jobId + " has no file " + n + ".");
        }
        Upload file = files.get(n - 1);
        Uploads.requireKept(file);
        audit.record(actor, "job.download", "job " + jobId, file.name());
        return new Download(file.name(), MediaType.APPLICATION_OCTET_STREAM_VALUE, out -> uploads.copy(file, out));
    }
}
