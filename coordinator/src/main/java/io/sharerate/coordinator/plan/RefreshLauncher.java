package io.sharerate.coordinator.plan;

import io.sharerate.coordinator.intake.JobLauncher;
import io.sharerate.coordinator.intake.JobParameters;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.request.MonthParser;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Brings months up to date with the months that they inherited from. */
@Component
public class RefreshLauncher {
    private final Inheritance inheritance;
    private final MonthRepository months;
    private final JobLauncher launcher;
    private final TransactionTemplate transaction;

    RefreshLauncher(
            Inheritance inheritance, MonthRepository months, JobLauncher launcher, TransactionTemplate transaction) {
        this.inheritance = inheritance;
        this.months = months;
        this.launcher = launcher;
        this.transaction = transaction;
    }

    /** In this month and all later ones. */
    public List<Outdated> outdatedFrom(YearMonth first) {
        return inheritance.outdated(first, MonthParser.LAST);
    }

    /** Refuses what {@link #submit} would. */
    public void requireRefreshable(YearMonth first) {
        requireAnyOpen(outdatedMonths(first));
    }

    private void requireAnyOpen(List<YearMonth> outdated) {
        if (outdated.stream().allMatch(months::isClosed)) {
            outdated.forEach(months::requireOpen);
        }
    }

    private List<YearMonth> outdatedMonths(YearMonth first) {
        return inheritance.outdatedIn(first, MonthParser.LAST).stream()
                .map(Lineage::month)
                .distinct()
                .sorted()
                .toList();
    }

    /** A job for each of those months that is open. They need not wait for one another. Refuses if all are closed. */
    public List<Job> submit(YearMonth first, JobParameters options, String actor) {
        List<YearMonth> outdated = outdatedMonths(first);
        return transaction.execute(status -> {
            List<YearMonth> open = outdated.stream()
                    .filter(month -> !months.lock(month).closed())
                    .toList();
            requireAnyOpen(outdated);
            return open.stream()
                    .map(month -> launcher.refresh(month, options, actor))
                    .toList();
        });
    }
}
