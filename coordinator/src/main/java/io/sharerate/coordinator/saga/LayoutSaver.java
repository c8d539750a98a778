package io.sharerate.coordinator.saga;

import io.sharerate.coordinator.job.CatalogChange;
import io.sharerate.coordinator.job.CatalogChanges;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSettled;
import io.sharerate.coordinator.job.Reports;
import io.sharerate.coordinator.partner.Layouts;
import io.sharerate.model.JobStatus;
import io.sharerate.sheet.ReadSettings;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Keeps an upload's settings for its partners' next files, once they have proved to read a file. */
@Component
class LayoutSaver {
    private final Layouts layouts;
    private final Reports reports;
    private final CatalogChanges changes;

    LayoutSaver(Layouts layouts, Reports reports, CatalogChanges changes) {
        this.layouts = layouts;
        this.reports = reports;
        this.changes = changes;
    }

    @EventListener
    void save(JobSettled settled) {
        Job job = settled.job();
        ReadSettings settings = job.request().source().settings();
        if (job.status() != JobStatus.COMPLETED || !job.request().source().saveLayout() || settings == null) {
            return;
        }
        List<String> read = reports.of(job.id()).layouts();
        changes.of(job.id()).stream()
                .filter(change -> change.splits().after() > 0)
                .map(CatalogChange::partner)
                .distinct()
                .forEach(partner -> read.forEach(layout -> layouts.save(partner, layout, settings, job.submittedBy())));
    }
}
