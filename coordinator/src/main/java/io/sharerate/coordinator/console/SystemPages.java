package io.sharerate.coordinator.console;

import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.console.page.Screen;
import io.sharerate.coordinator.job.Workers;
import io.sharerate.coordinator.purge.Purges;
import io.sharerate.coordinator.saga.DeadLetters;
import io.sharerate.coordinator.setting.Settings;
import io.sharerate.coordinator.setting.SettingsStore;
import io.sharerate.coordinator.status.ConsumerLag;
import java.security.Principal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What the engineer on call looks at: workers, lag, dead letters and settings. */
@Controller
class SystemPages {
    private final Workers workers;
    private final ConsumerLag lag;
    private final DeadLetters deadLetters;
    private final SettingsStore settings;
    private final Purges purges;

    SystemPages(Workers workers, ConsumerLag lag, DeadLetters deadLetters, SettingsStore settings, Purges purges) {
        this.workers = workers;
        this.lag = lag;
        this.deadLetters = deadLetters;
        this.settings = settings;
        this.purges = purges;
    }

    @GetMapping("/workers")
    Screen workers() {
        return new Screen("system/workers").with("workers", workers.running()).with("lags", lag.all());
    }

    @GetMapping("/dead-letters")
    Screen deadLetters(Paging paging) {
        return new Screen("system/deadLetters")
                .with("letters", paging.cut(deadLetters.all()))
                .with("paging", paging);
    }

    @GetMapping("/settings")
    Screen settings() {
        return new Screen("system/settings").with("settings", settings.get());
    }

    @PostMapping("/settings")
    Done change(Settings.Change change, Principal user) {
        settings.change(change, user.getName());
        return Done.goTo("/settings").saying("settings.saved");
    }

    @PostMapping("/settings/chunks-in-flight")
    Done limitChunks(@RequestParam int chunksInFlight, Principal user) {
        return change(Settings.Change.ofChunksInFlight(chunksInFlight), user);
    }

    @PostMapping("/purge")
    Done purge(Principal user) {
        int started = purges.submit(null, user.getName()).size();
        return Done.goTo(started == 0 ? "/settings" : "/jobs").saying("purge.started", started);
    }
}
