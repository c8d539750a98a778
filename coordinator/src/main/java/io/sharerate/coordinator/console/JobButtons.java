package io.sharerate.coordinator.console;

import io.sharerate.coordinator.console.page.Done;
import io.sharerate.coordinator.saga.Controls;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What the buttons on a job's page do. */
@Controller
class JobButtons {
    private final Controls controls;

    JobButtons(Controls controls) {
        this.controls = controls;
    }

    @PostMapping("/jobs/{id}/approve")
    Done approve(@PathVariable long id, @RequestParam String fingerprint, Principal user) {
        return Done.show(controls.approve(id, fingerprint, user.getName()));
    }

    @PostMapping("/jobs/{id}/stop")
    Done stop(@PathVariable long id, Principal user) {
        return Done.show(controls.stop(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/restart")
    Done restart(@PathVariable long id, Principal user) {
        return Done.show(controls.restart(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/replay")
    Done replay(@PathVariable long id, @RequestParam @Nullable Integer chunk, Principal user) {
        return Done.show(controls.replay(id, chunk, user.getName()));
    }

    @PostMapping("/jobs/{id}/abandon")
    Done abandon(@PathVariable long id, Principal user) {
        return Done.show(controls.abandon(id, user.getName()));
    }
}
