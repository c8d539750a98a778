package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.time.YearMonth;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Faults that do not pass by themselves. A job says what holds it up, and holds up no other. */
class LastingFaultsTest extends FaultTest {
    private final DatabaseFaults database = new DatabaseFaults(stack);

    @Test
    void aTopicThatRefusesWritesIsNamedAndHoldsUpNoOther() {
        Trial deleting = correction();
        Trial first = trial(month, rates(month));
        Trial second = trial(month.plusMonths(1), rates(month));
        try {
            broker().block(KafkaClient.PUBLISHED, true);
            broker().block(KafkaClient.DELETE, true);
            deleting.submit();

            // These remove nothing, so they need no delete worker.
            first.submit().assertApplied();
            second.submit().assertApplied();

            assertThat(deleting.awaitCause("KAFKA").path("topic").asString()).isEqualTo(KafkaClient.DELETE);
            assertThat(first.awaitCause("EVENT").path("topic").asString()).isEqualTo(KafkaClient.PUBLISHED);
            assertThat(api.get("/actuator/prometheus").text())
                    .containsPattern("sharerate_outbox_stuck_messages\\{topic=\"sharerate.published\"} [1-9]");
            await().untilAsserted(() -> assertThat(stack.log(COORDINATOR))
                    .contains("Kafka does not take messages for sharerate.published"));
            await("commands that are long overdue")
                    .until(() -> deleting.count("status = 'SENT' AND due_at < NOW(3) - INTERVAL 7 SECOND") > 0);
            assertThat(db.sql("SELECT COUNT(*) FROM outbox WHERE topic = ?")
                            .param(KafkaClient.DELETE)
                            .query(Integer.class)
                            .single())
                    .isEqualTo(deleting.count("status = 'SENT'"));
        } finally {
            broker().block(KafkaClient.PUBLISHED, false);
            broker().block(KafkaClient.DELETE, false);
        }

        deleting.assertAppliedUnaided();
        api.awaitJob(first.id(), "be announced", job -> !job.hasNonNull("waiting"));
        await().pollInSameThread()
                .untilAsserted(() -> assertThat(broker().messages(KafkaClient.PUBLISHED, first.id()))
                        .isNotEmpty());
    }

    @Test
    void aPublishThatThrowsSaysWhyAndIsTriedAgain() {
        Trial trial = correction().holdIn(Step.REGISTER);

        try (var unused = database.refuse("revision", "NEW.month = '" + trial.month() + "'")) {
            trial.release();

            assertThat(trial.awaitCause("RETRY").path("detail").asString()).isEqualTo(DatabaseFaults.REFUSAL);
            trial.assertUnseen();
        }
        trial.assertAppliedUnaided();
    }

    @Test
    void aPurgeThatCannotGoOnMakesNoUploadWait() {
        Trial earlier = correction();
        earlier.submit().assertApplied();
        YearMonth purged = earlier.month();
        Rates newPartners = rates(Stack.freshMonth());
        long purge;
        stack.freeze("delete-worker-1");
        try {
            api.patch("/api/settings", "revisionDays=0", "chunksInFlight=1").expect(200);
            purge = api.post("/api/purge", "month=" + purged)
                    .expect(202)
                    .json()
                    .at("/items/0/id")
                    .asLong();
            api.awaitJob(
                    purge, "be planned", job -> job.path("phase").asString().equals("DELETING"));

            long upload = api.submit(purged, newPartners.write(folder.resolve("urgent.csv")));

            assertThat(Api.status(api.job(upload))).isNotEqualTo(JobStatus.QUEUED);
            api.awaitCompleted(upload);
            assertThat(Api.status(api.job(purge))).isEqualTo(JobStatus.RUNNING);
        } finally {
            api.patch("/api/settings", "revisionDays=-1", "chunksInFlight=256").expect(200);
        }
        var published = db.digest(purged);
        api.post("/api/jobs/" + purge + "/stop").expect(200);
        api.post("/api/jobs/" + purge + "/restart").expect(200);
        stack.resume("delete-worker-1");

        api.awaitCompleted(purge);
        assertThat(db.digest(purged)).isEqualTo(published);
        assertThat(db.sql("SELECT COUNT(*) FROM split WHERE month = ? AND removed_in = 2")
                        .param(purged.toString())
                        .query(Integer.class)
                        .single())
                .isZero();
    }

    @Test
    void jobsSayThatTheDatabaseIsReadOnlyAndMoveAgainAfterASwitchover() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial registering = correction().holdIn(Step.REGISTER);

        try (var unused = database.readOnly()) {
            holds.close();
            deleting.awaitCause("READ_ONLY");
            registering.awaitCause("READ_ONLY");
            database.switchOver();
        }

        await("both jobs")
                .atMost(Recovery.BOUND)
                .until(() -> List.of(deleting, registering).stream()
                        .noneMatch(trial -> trial.column("status").equals("RUNNING")));
        deleting.assertAppliedUnaided();
        registering.assertAppliedUnaided();
    }

    @Test
    void aJobBehindAReadersLockSaysSo() {
        Trial deleting = correction().holdIn(Step.DELETE);
        Trial publishing = correction().holdIn(Step.REGISTER);

        deleting.holdInTransaction();
        publishing.moveOnTo(holds.publishing(publishing.month()));

        deleting.awaitCause("LOCK");
        publishing.awaitCause("LOCK");
        holds.close();
        deleting.assertAppliedUnaided();
        publishing.assertAppliedUnaided();
    }
}
