package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChangeRepository;
import io.sharerate.coordinator.job.ExecutionRepository;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.partner.PastInstallation;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.model.Step;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.SplitRows;
import io.sharerate.sheet.read.SheetReader;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Finds a split's rows in a job's stored files. Uploads record no row numbers, so that they pay nothing for this. */
@Component
public class StoredRowFinder {
    private final FileRepository files;
    private final Spool spool;
    private final PastInstallation installation;
    private final CatalogChangeRepository changes;
    private final ExecutionRepository executions;

    StoredRowFinder(
            FileRepository files,
            Spool spool,
            PastInstallation installation,
            CatalogChangeRepository changes,
            ExecutionRepository executions) {
        this.files = files;
        this.spool = spool;
        this.installation = installation;
        this.changes = changes;
        this.executions = executions;
    }

    public SplitRows find(Job job, Split split) throws IOException {
        List<CatalogChange> catalogs = changes.of(job.id());
        PartnerDirectory directory = installation.at(
                readAt(job),
                catalogs.stream().map(CatalogChange::partner).collect(Collectors.toSet()),
                job.request().sender());
        try (FileRepository.LocalFiles local = files.fetch(job.id())) {
            return new SheetReader(spool.folder(), Reservation::expect)
                    .findRows(
                            local.files(),
                            job.month(),
                            job.request().source().settingsOrDefault(),
                            directory,
                            split,
                            rights(split, catalogs));
        }
    }

    private Instant readAt(Job job) {
        return executions.of(job.id()).stream()
                .flatMap(execution -> execution.steps().stream())
                .filter(step -> step.name().equals(Step.VALIDATE.label()))
                .map(step -> Objects.requireNonNullElse(step.endedAt(), step.startedAt()))
                .max(Comparator.naturalOrder())
                .orElse(job.submittedAt());
    }

    /** Release 0.1.0 filed rows under {@code ALL} whose heading gives them a right today. */
    private static Set<RightType> rights(Split split, List<CatalogChange> catalogs) {
        Set<RightType> rights = EnumSet.noneOf(RightType.class);
        if (split.right() == RightType.ALL) {
            rights.addAll(List.of(RightType.values()));
            catalogs.stream()
                    .filter(catalog -> catalog.partner().equals(split.partner()))
                    .forEach(catalog -> rights.remove(catalog.rightType()));
        }
        rights.add(split.right());
        return rights;
    }
}
