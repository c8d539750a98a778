package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.model.Step;
import io.sharerate.model.message.ChunkMessage;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Watcher;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One upload under test, from what its month holds to what the file says, with a reader watching throughout. */
final class Trial implements AutoCloseable {
    private final Api api;
    private final Database db;
    private final HeldLocks holds;
    private final YearMonth month;
    private final Rates wanted;
    private final Path file;
    private final RatesDigest before;
    private final Storage storage;
    private final Watcher watcher;
    private long id;
    private int heldChunk;
    private HeldLock hold;

    Trial(Api api, Database db, HeldLocks holds, YearMonth month, Rates wanted, Path file) {
        this.api = api;
        this.db = db;
        this.holds = holds;
        this.month = month;
        this.wanted = wanted;
        this.file = wanted.write(file);
        this.before = db.digest(month);
        this.storage = Storage.of(db, month);
        this.watcher = db.watch(month);
    }

    long id() {
        return id;
    }

    YearMonth month() {
        return month;
    }

    Rates wanted() {
        return wanted;
    }

    Path file() {
        return file;
    }

    /** The partner whose chunk is held. Its splits lie between others', so locking them reaches no other month. */
    String partner() {
        return wanted.partner(2);
    }

    Trial submit(String... parameters) {
        id = api.submit(
                month,
                file,
                Stream.concat(Stream.of("chunkRows=100"), Stream.of(parameters)).toArray(String[]::new));
        return this;
    }

    /** Submits the job, and returns while its plan is written but not sealed. */
    Trial holdAtSeal(String... parameters) {
        hold = holds.sealing();
        submit(parameters);
        await("an unsealed plan").until(() -> count("TRUE") > 0);
        return this;
    }

    /** Submits the job, and returns when one chunk of the step is held back and all its others are done. */
    Trial holdIn(Step step, String... parameters) {
        holdAtSeal(parameters);
        heldChunk = db.sql("SELECT MIN(n) FROM chunk WHERE job_id = ? AND step = ? AND partner = ?")
                .params(id, step.name(), partner())
                .query(Integer.class)
                .single();
        moveOnTo(holds.sending(id, heldChunk));
        await("all other chunks of " + step)
                .failFast(
                        "The job ended with a chunk held back",
                        () -> !column("status").equals("RUNNING"))
                .until(() -> count("step = '" + step + "' AND status <> 'DONE'") == 1);
        assertUnseen();
        return this;
    }

    /** Lets the held chunk go, and returns the name of the worker that is now held inside its transaction. */
    String holdInTransaction() {
        moveOnTo(holds.writing(month, partner()));
        awaitWorker();
        return chunk().path("worker").asString();
    }

    /** Waits until a worker is at a statement on this month's splits. */
    void awaitWorker() {
        await("a worker at job " + id).until(() -> !statements().isEmpty());
    }

    /** The server's connections that are at such a statement. */
    List<Long> statements() {
        return holds.statements("%/* sharerate %split%'" + month + "'%");
    }

    /** Lets the job go on as far as the next hold. */
    void moveOnTo(HeldLock next) {
        release();
        hold = next;
    }

    void release() {
        if (hold != null) {
            hold.close();
        }
    }

    JsonNode job() {
        return api.job(id);
    }

    Response ask(String action, String... parameters) {
        return api.post("/api/jobs/" + id + "/" + action, parameters);
    }

    List<JsonNode> chunks(String... filter) {
        String[] parameters =
                Stream.concat(Stream.of("limit=500"), Stream.of(filter)).toArray(String[]::new);
        return api.get("/api/jobs/" + id + "/chunks", parameters)
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .toList();
    }

    /** The chunk that was held, as the API shows it. */
    JsonNode chunk() {
        return chunks().get(heldChunk - 1);
    }

    ChunkMessage command() {
        return ChunkMessage.of(id, heldChunk);
    }

    /** How many of the job's chunks meet a condition. It asks the database, so no coordinator has to run. */
    int count(String condition) {
        return db.sql("SELECT COUNT(*) FROM chunk WHERE job_id = ? AND " + condition)
                .param(id)
                .query(Integer.class)
                .single();
    }

    /** A column of the job's row. */
    String column(String name) {
        return db.sql("SELECT " + name + " FROM job WHERE id = ?")
                .param(id)
                .query(String.class)
                .single();
    }

    /** The name of the coordinator that holds the job's lease. */
    String planner() {
        return column("lease_owner").split("/", -1)[0];
    }

    /** Each execution as its status and its steps', such as {@code STOPPED validate:COMPLETED delete:STOPPED}. */
    List<String> executions() {
        return job().path("executions")
                .valueStream()
                .map(execution -> execution.path("status").asString()
                        + execution
                                .path("steps")
                                .valueStream()
                                .map(step -> " " + step.path("name").asString() + ":"
                                        + step.path("status").asString())
                                .collect(Collectors.joining()))
                .toList();
    }

    void awaitWaiting(String message) {
        api.awaitJob(
                id,
                "say: " + message,
                job -> job.at("/waiting/message").asString("").equals(message));
    }

    /** Returns the job's {@code waiting} once it has this cause. */
    JsonNode awaitCause(String cause) {
        return api.awaitJob(
                        id,
                        "wait for " + cause,
                        job -> job.at("/waiting/cause").asString("").equals(cause))
                .path("waiting");
    }

    /** The job completes, and the reader has seen the old rates, then the file's, and nothing else. */
    JsonNode assertApplied() {
        JsonNode job = api.awaitCompleted(id);
        assertThat(watcher.seen()).as("what a reader saw of job %d", id).containsExactly(before, wanted.digest());
        return job;
    }

    /** The same with nobody's help, so in the first execution. */
    void assertAppliedUnaided() {
        assertApplied();
        assertThat(executions()).containsExactly("COMPLETED validate:COMPLETED delete:COMPLETED register:COMPLETED");
    }

    void assertUnseen() {
        assertThat(watcher.seen()).as("what a reader saw of job %d", id).containsExactly(before);
    }

    void assertWroteSomething() {
        assertThat(Storage.of(db, month)).isNotEqualTo(storage);
    }

    /** The job ends as abandoned, no reader has seen any of it, and storage is as it was before. */
    void assertAbandoned() {
        api.awaitStatus(id, JobStatus.ABANDONED);
        assertThat(Storage.of(db, month)).as("storage after job %d", id).isEqualTo(storage);
        assertUnseen();
    }

    @Override
    public void close() {
        watcher.close();
    }
}
