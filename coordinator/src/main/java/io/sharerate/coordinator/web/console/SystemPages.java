package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.access.Settings;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.report.ConsumerLag;
import io.sharerate.coordinator.report.DeadLetterReport;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.retention.PurgeScheduler;
import io.sharerate.coordinator.saga.WorkerRegistry;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import java.security.Principal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What the engineer on call looks at: workers, lag, dead letters and settings. */
@Controller
class SystemPages {
    private final WorkerRegistry workers;
    private final ConsumerLag lag;
    private final DeadLetterReport deadLetters;
    private final SettingsRepository settings;
    private final PurgeScheduler purges;

    SystemPages(
            WorkerRegistry workers,
            ConsumerLag lag,
            DeadLetterReport deadLetters,
            SettingsRepository settings,
            PurgeScheduler purges) {
        this.workers = workers;
        this.lag = lag;
        this.deadLetters = deadLetters;
        this.settings = settings;
        this.purges = purges;
    }

    @GetMapping("/workers")
    TemplateView workers() {
        return new TemplateView("system/workers")
                .with("workers", workers.running())
                .with("lags", lag.all());
    }

    @GetMapping("/dead-letters")
    TemplateView deadLetters(Paging paging) {
        return new TemplateView("system/deadLetters")
                .with("letters", deadLetters.list(paging))
                .with("paging", paging);
    }

    @GetMapping("/settings")
    TemplateView settings() {
        return new TemplateView("system/settings")
                .with("settings", settings.get())
                .with("purges", purges.unfinished(null));
    }

    @PostMapping("/settings")
    Redirect change(Settings.Change change, @RequestParam FormSnapshot seen, Principal user) {
        settings.change(change, seen, user.getName());
        return Redirect.goTo("/settings").saying("settings.saved");
    }

    @PostMapping("/settings/chunks-in-flight")
    Redirect limitChunks(@RequestParam int chunksInFlight, @RequestParam FormSnapshot seen, Principal user) {
        return change(Settings.Change.ofChunksInFlight(chunksInFlight), seen, user);
    }

    @PostMapping("/purge")
    Redirect purge(Principal user) {
        PurgeScheduler.Purges found = purges.submit(null, user.getName());
        int started = found.started().size();
        return found.unfinished().isEmpty()
                ? Redirect.goTo(started == 0 ? "/settings" : "/jobs").saying("purge.started", started)
                : Redirect.goTo("/settings")
                        .saying("purge.unfinished", found.unfinished().size(), started);
    }
}
