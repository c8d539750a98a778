package io.sharerate.coordinator.api;

import io.sharerate.coordinator.answer.Page;
import io.sharerate.coordinator.answer.Paging;
import io.sharerate.coordinator.job.Workers;
import io.sharerate.coordinator.saga.DeadLetters;
import io.sharerate.coordinator.setting.Settings;
import io.sharerate.coordinator.setting.SettingsStore;
import io.sharerate.coordinator.status.ConsumerLag;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.util.List;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "System")
class SystemController {
    /** {@code lag} is empty while Kafka does not answer. */
    record Fleet(List<Workers.Worker> workers, List<ConsumerLag.Lag> lag) {}

    private final SettingsStore settings;
    private final Workers workers;
    private final ConsumerLag lag;
    private final DeadLetters deadLetters;

    SystemController(SettingsStore settings, Workers workers, ConsumerLag lag, DeadLetters deadLetters) {
        this.settings = settings;
        this.workers = workers;
        this.lag = lag;
        this.deadLetters = deadLetters;
    }

    @GetMapping("/settings")
    @Operation(summary = "The settings")
    Settings settings() {
        return settings.get();
    }

    @PatchMapping("/settings")
    @Operation(summary = "Change some settings")
    Settings change(@ParameterObject Settings.Change change, Principal user) {
        return settings.change(change, user.getName());
    }

    @PutMapping("/settings/chunks-in-flight")
    @Operation(summary = "Limit the chunks in flight, also for the jobs that are running")
    Settings limitChunks(@RequestParam int limit, Principal user) {
        return settings.change(Settings.Change.ofChunksInFlight(limit), user.getName());
    }

    @GetMapping("/workers")
    @Operation(summary = "The running workers, and each consumer group's lag")
    Fleet workers() {
        return new Fleet(workers.running(), lag.all());
    }

    @GetMapping("/dead-letters")
    @Operation(summary = "The messages on the dead-letter topics, the newest first")
    Page<DeadLetters.Letter> deadLetters(@ParameterObject Paging paging) {
        return paging.cut(deadLetters.all());
    }
}
