package io.sharerate.system.deploy;

import static io.sharerate.system.deploy.Site.COORDINATOR;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.fault.DatabaseFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Whatever keeps throwing in a coordinator fails its job with the cause. This installation's backoffs are short. */
abstract class FailingStepChecks extends SiteChecks {
    private final DatabaseFaults database = new DatabaseFaults(stack);

    FailingStepChecks(Site site) {
        super(site);
    }

    /** Returns the JVM option with which a coordinator cannot load a class that only workbooks need. */
    static String damageWorkbookReader(Path classes) throws IOException {
        Path damaged = classes.resolve("com/fasterxml/aalto/in/Utf8Scanner.class");
        Files.createDirectories(damaged.getParent());
        Files.writeString(damaged, "not a class");
        return "-Xbootclasspath/a:" + classes;
    }

    @Test
    void aPublishThatKeepsFailing() {
        failsAndIsRestarted("revision", "NEW.month = '" + month + "'");
    }

    @Test
    void aPlannerThatCannotBegin() {
        failsAndIsRestarted("step", "TRUE");
    }

    @Test
    void aJobWhoseEndCannotBeAnnouncedEither() {
        failsAndIsRestarted("notice", "TRUE");
    }

    @Test
    void anErrorInPlanning() {
        long job = api.submit(month, rates.write(folder.resolve("rates.xlsx")));

        JsonNode failed = api.awaitStatus(job, JobStatus.FAILED);

        assertThat(failed.path("failure").asString()).contains("ClassFormatError", "Utf8Scanner");
        assertThat(failed.path("actions").valueStream().map(JsonNode::asString)).contains("restart");
        api.post("/api/jobs/" + job + "/abandon").expect(200);
    }

    private void failsAndIsRestarted(String table, String condition) {
        long job;
        try (var unused = database.refuse(table, condition)) {
            job = api.submit(month, write(rates));

            JsonNode failed = api.awaitStatus(job, JobStatus.FAILED);

            assertThat(failed.path("failure").asString()).isEqualTo(DatabaseFaults.REFUSAL);
            assertThat(failed.at("/executions/0/status").asString()).isEqualTo("FAILED");
        }
        assertThat(site.reader().digest(month)).isNotEqualTo(rates.digest());
        assertThat(stack.log(COORDINATOR).lines())
                .filteredOn(line -> line.contains("job=" + job + " "))
                .hasSizeBetween(2, 10);

        api.post("/api/jobs/" + job + "/restart").expect(200);

        api.awaitCompleted(job);
        assertThat(site.reader().digest(month)).isEqualTo(rates.digest());
    }
}
