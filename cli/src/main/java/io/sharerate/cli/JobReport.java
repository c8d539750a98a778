package io.sharerate.cli;

import io.sharerate.model.JobStatus;
import tools.jackson.databind.JsonNode;

/** Says in words what a job did, and what to do next. */
record JobReport(Session session) {
    private static final int FIRST_ROWS = 10;

    static JobStatus status(JsonNode job) {
        return JobStatus.valueOf(job.path("status").asString());
    }

    void outcome(JsonNode job) {
        long id = job.path("id").asLong();
        String name = "Job " + id + " for " + job.path("month").asString();
        String failure = Table.text(job.path("failure"));
        switch (status(job)) {
            case COMPLETED -> {
                Terminal.print(name + " completed. The month is at revision " + Table.text(job.path("revision")) + ".");
                splits(job);
            }
            case REJECTED -> {
                Terminal.print(name + " was rejected, and nothing changed. " + failure);
                Table.of("severity", "sheet", "row", "column", "message")
                        .print(session.call(Request.get("jobs", id, "problems").with("limit", FIRST_ROWS)));
            }
            default -> Terminal.print(name + " is " + status(job) + ". " + failure);
        }
    }

    private static void splits(JsonNode job) {
        Terminal.print("Splits: " + Table.text(job.path("splits")));
    }
}
