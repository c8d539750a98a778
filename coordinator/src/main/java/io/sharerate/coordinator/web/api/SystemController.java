package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.access.Settings;
import io.sharerate.coordinator.access.SettingsRepository;
import io.sharerate.coordinator.report.ConsumerLag;
import io.sharerate.coordinator.report.DeadLetterReport;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.saga.WorkerRegistry;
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
    record Fleet(List<WorkerRegistry.Worker> workers, List<ConsumerLag.Lag> lag) {}

    private final SettingsRepository settings;
    private final WorkerRegistry workers;
    private final ConsumerLag lag;
    private final DeadLetterReport deadLetters;

    SystemController(
            SettingsRepository settings, WorkerRegistry workers, ConsumerLag lag, DeadLetterReport deadLetters) {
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
        return settings.change(change, FormSnapshot.NONE, user.getName());
    }

    @PutMapping("/settings/chunks-in-flight")
    @Operation(summary = "Limit the chunks in flight, also for the jobs that are running")
    Settings limitChunks(@RequestParam int limit, Principal user) {
        return settings.change(Settings.Change.ofChunksInFlight(limit), FormSnapshot.NONE, user.getName());
    }

    @GetMapping("/workers")
    @Operation(summary = "The running workers, and each consumer group's lag")
    Fleet workers() {
        return new Fleet(workers.running(), lag.all());
    }

    @GetMapping("/dead-letters")
    @Operation(summary = "The dead letters, the newest first, with their causes and whether they were replayed")
    Page<DeadLetterReport.DeadLetter> deadLetters(@ParameterObject Paging paging) {
        return deadLetters.list(paging);
    }
}
