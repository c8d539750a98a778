package io.sharerate.coordinator.job;

import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.sheet.Question;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Keeps how an upload was read for its partners' next files, so that these ask nothing again. */
@Component
public class LayoutSaver {
    private final JobRepository jobs;
    private final LayoutRepository layouts;
    private final CatalogChangeRepository changes;
    private final HeldPlanRepository heldPlans;

    LayoutSaver(
            JobRepository jobs,
            LayoutRepository layouts,
            CatalogChangeRepository changes,
            HeldPlanRepository heldPlans) {
        this.heldPlans = heldPlans;
        this.jobs = jobs;
        this.layouts = layouts;
        this.changes = changes;
    }

    /** An approval answers the questions that the job waits with. */
    public void confirm(Job job, String approver) {
        Report report = jobs.report(job.id());
        if (report.questions().stream().anyMatch(question -> question.key() != null)) {
            String before = layouts.digest();
            save(job, report, approver, true);
            // What was saved is how the job was read, so it is no reason to read it again.
            heldPlans.acceptLayouts(job.id(), before, layouts.digest());
        }
    }

    void save(Job job, String actor) {
        save(job, jobs.report(job.id()), actor, job.request().sender() == null);
    }

    /** Only staff confirm a question. A partner saves just its settings, and for its own uploads. */
    private void save(Job job, Report report, String actor, boolean byStaff) {
        ReadSettings settings = job.request().source().settingsOrDefault();
        for (String layout : report.layouts()) {
            // Release 0.1.0 did not record a sheet's layout or partners.
            List<Report.ReadSheet> sheets = report.sheets().stream()
                    .filter(sheet -> sheet.layout() == null || sheet.layout().equals(layout))
                    .toList();
            Set<String> confirmed = report.questions().stream()
                    .filter(question -> byStaff && layout.equals(question.layout()))
                    .map(Question::key)
                    .filter(Objects::nonNull)
                    .collect(Collectors.toCollection(HashSet::new));
            sheets.forEach(sheet -> confirmed.addAll(sheet.settled()));
            sheets.stream()
                    .flatMap(sheet -> sheet.layout() == null
                            ? changes.of(job.id()).stream()
                                    .filter(change -> change.written().after() > 0)
                                    .map(CatalogChange::partner)
                            : sheet.partners().stream())
                    .distinct()
                    .sorted()
                    .forEach(partner -> layouts.save(
                            partner,
                            byStaff ? layout : LayoutRepository.OWN + layout,
                            sheets.get(0).header(),
                            settings,
                            confirmed,
                            actor));
        }
    }
}
