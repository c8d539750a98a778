package io.sharerate.coordinator.web.console.page;

import io.sharerate.coordinator.job.Job;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Phase;
import java.util.List;

/** One of the phases that a job's page draws in a row. */
public record Stage(Phase phase, State state) {
    private static final List<Phase> DRAWN =
            List.of(Phase.VALIDATING, Phase.DELETING, Phase.REGISTERING, Phase.REGISTERED);

    public enum State {
        DONE,
        CURRENT,
        AHEAD
    }

    public static List<Stage> of(Job job) {
        if (job.request().check()) {
            return List.of(new Stage(Phase.VALIDATING, job.status() == JobStatus.CHECKED ? State.DONE : State.CURRENT));
        }
        if (job.phase() == Phase.UNDOING) {
            return List.of(
                    new Stage(Phase.VALIDATING, State.DONE),
                    new Stage(Phase.UNDOING, job.status().isFinished() ? State.DONE : State.CURRENT));
        }
        Phase reached = job.phase() == Phase.DELETED ? Phase.REGISTERING : job.phase();
        return DRAWN.stream()
                .map(phase -> new Stage(phase, state(job.status(), phase.compareTo(reached))))
                .toList();
    }

    private static State state(JobStatus status, int position) {
        if (status == JobStatus.COMPLETED || position < 0) {
            return State.DONE;
        }
        return position == 0 ? State.CURRENT : State.AHEAD;
    }
}
