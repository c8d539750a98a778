package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.ReadingWords;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.MemoryGate;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.read.Reading;
import io.sharerate.sheet.read.SheetReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;

/** Reads a job's files: as rates, as a sample, or as they were sent. */
@Component
public class UploadReader {

    private final FileRepository files;
    private final Spool spool;
    private final PartnerRepository partners;
    private final LayoutRepository layouts;
    private final AuditLog audit;

    UploadReader(
            FileRepository files, Spool spool, PartnerRepository partners, LayoutRepository layouts, AuditLog audit) {
        this.files = files;
        this.spool = spool;
        this.partners = partners;
        this.layouts = layouts;
        this.audit = audit;
    }

    public Reading read(Job job, KnownPartners directory, Predicate<String> sendsChanges, MemoryGate gate)
            throws IOException {
        try (FileRepository.LocalFiles local = files.fetch(job.id())) {
            return new SheetReader(spool.folder(), gate)
                    .read(
                            local.files(),
                            job.month(),
                            job.request().source().settingsOrDefault(),
                            installation(job, directory),
                            sendsChanges);
        }
    }

    /** {@code tried} are parameters to try over the job's own. */
    public List<FileSample> sample(Job job, List<ReadParameter> tried) throws IOException {
        ReadSettings settings =
                ReadingWords.parse(tried).over(job.request().source().settingsOrDefault());
        PartnerDirectory installation = installation(job, partners.directory());

        try (FileRepository.LocalFiles local = files.fetch(job.id())) {
            return new SheetReader(spool.folder(), Reservation::expect).samples(local.files(), settings, installation);
        }
    }

    private PartnerDirectory installation(Job job, KnownPartners directory) {
        String sender = job.request().sender();
        return sender == null ? layouts.installation(directory) : layouts.installation(directory, sender);
    }

    /** The job's files are numbered from 1. */
    public Download original(Job job, int n, String actor) {
        List<StoredFile> all = files.of(job.id());
        if (n < 1 || n > all.size()) {
            throw new RefusedException(ErrorCode.NO_SUCH_FILE, job.id(), n);
        }
        StoredFile file = all.get(n - 1);
        FileRepository.requireKept(file);
        audit.record(actor, "job.download", "job " + job.id(), file.name());
        return new Download(file.name(), MediaType.APPLICATION_OCTET_STREAM_VALUE, out -> files.copy(file, out));
    }
}
