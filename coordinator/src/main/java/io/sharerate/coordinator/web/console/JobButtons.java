package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.saga.JobOperator;
import io.sharerate.coordinator.web.console.page.Redirect;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** What the buttons on a job's page do. */
@Controller
class JobButtons {
    private final JobOperator controls;

    JobButtons(JobOperator controls) {
        this.controls = controls;
    }

    @PostMapping("/jobs/{id}/approve")
    Redirect approve(@PathVariable long id, @RequestParam String fingerprint, Principal user) {
        return Redirect.show(controls.approve(id, fingerprint, user.getName()));
    }

    @PostMapping("/jobs/{id}/stop")
    Redirect stop(@PathVariable long id, Principal user) {
        return Redirect.show(controls.stop(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/restart")
    Redirect restart(@PathVariable long id, Principal user) {
        return Redirect.show(controls.restart(id, user.getName()));
    }

    @PostMapping("/jobs/{id}/replay")
    Redirect replay(@PathVariable long id, @RequestParam @Nullable Integer chunk, Principal user) {
        return Redirect.show(controls.replay(id, chunk, user.getName()));
    }

    @PostMapping("/jobs/{id}/abandon")
    Redirect abandon(@PathVariable long id, Principal user) {
        return Redirect.show(controls.abandon(id, user.getName()));
    }
}
