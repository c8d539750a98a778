package io.sharerate.system.fault;

import static io.sharerate.stack.LocalStack.COORDINATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.model.JobStatus;
import io.sharerate.system.console.Visitor;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Cli;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Many heavy callers at once, against a coordinator with a quarter of the usual heap. With {@code -Dheavy.full=true} it
 * has the usual heap, and the data is larger to match.
 */
class HeavyWorkTest {
    private static final boolean FULL = Boolean.getBoolean("heavy.full");
    private static final int MORE_THAN_THE_THREADS = 210;
    private static final int MORE_THAN_THE_CONNECTIONS = 30;
    private static final int MORE_THAN_THE_UPLOADS = 60;

    private final Stack stack = Stack.shared();
    private final Api api = stack.api();
    private final YearMonth month = Stack.freshMonth();
    private final String partner = Stack.freshPartner();
    private final List<Socket> sockets = new ArrayList<>();

    @TempDir
    private Path folder;

    @BeforeAll
    static void shrinkTheHeap() {
        Stack stack = Stack.shared();
        stack.heal();
        stack.stop(COORDINATOR);
        stack.environment(
                COORDINATOR,
                Map.of("_JAVA_OPTIONS", FULL ? "-XX:-UseSerialGC -XX:+UseParallelGC" : "-Xms256m -Xmx256m"));
    }

    @BeforeEach
    void startTheCoordinator() {
        stack.start(COORDINATOR);
    }

    @AfterEach
    void hangUp() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Test
    void manyComparisonsByHolderAreAnsweredOrPutOff() throws IOException {
        int holders = FULL ? 300_000 : 40_000;
        api.publish(month, csv(holders, n -> "T" + n + ",H" + n + ",Holder " + n + ",100"));

        atOnce(
                24,
                answer -> assertThat(answer.json().path("total").asInt()).isEqualTo(holders),
                "/api/compare",
                "from=" + month.plusMonths(1),
                "to=" + month,
                "by=holder");
    }

    @Test
    void manyExportsOfHugeSplitsAreWhole() throws IOException {
        int lines = 30_000 * (FULL ? 12 : 3);
        api.publish(
                month, csv(lines, n -> "T" + n / 30_000 + ",H" + n + ",Holder " + n + ",0.003"), "shareUnit=percent");

        atOnce(
                16,
                answer -> assertThat(answer.text().lines().count()).isEqualTo(1 + lines),
                "/api/months/" + month + "/rates.csv");
    }

    @Test
    void workbooksThatInflateTakeTurnsInPlanningAndInSamples() throws IOException {
        Path workbook =
                InflatingWorkbook.withSharedCharacters(folder.resolve("texts.xlsx"), FULL ? 120_000_000 : 50_000_000);
        Path packed = folder.resolve("texts.xlsx.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(workbook, out);
        }
        List<Long> jobs = IntStream.range(0, 4)
                .mapToObj(n -> onItsOwnThread(() -> api.submit(month.plusMonths(n), n % 2 == 0 ? packed : workbook)))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        for (long job : jobs) {
            await().atMost(Api.PATIENCE).until(() -> Api.status(api.job(job)) == JobStatus.REJECTED);
        }

        atOnce(5, answer -> assertThat(answer.text()).contains("xxxx"), "/api/jobs/" + jobs.get(0) + "/sample");
    }

    @Test
    void aSampleOfAThousandSheetsNamesThemAll() throws IOException {
        long job = api.submit(
                month,
                InflatingWorkbook.withSheets(folder.resolve("sheets.xlsx"), 1000, FULL ? 120 : 30),
                "partner=" + partner);
        await().atMost(Api.PATIENCE).until(() -> Api.status(api.job(job)) == JobStatus.REJECTED);

        atOnce(
                2,
                answer -> {
                    assertThat(answer.json().at("/items/0/sample/sheets").size())
                            .isEqualTo(1000);
                    assertThat(answer.json().at("/items/0/sample/sheets/0/rows").size())
                            .isEqualTo(20);
                },
                "/api/jobs/" + job + "/sample");
    }

    @Test
    void slowReportsLeaveConnectionsForEverythingElse() throws Exception {
        api.publish(month, csv(1, n -> "T,H,Holder,100"));
        try (Connection unused = lockLines()) {
            open(MORE_THAN_THE_CONNECTIONS, get("/api/months/" + month + "/over-claims"));

            assertStaysUp("/actuator/health/readiness");
            api.get("/api/jobs").expect(200);
        }
    }

    @Test
    void reportsStopWhenTheirClientsLeave() throws Exception {
        api.publish(month, csv(1, n -> "T,H,Holder,100"));
        try (Connection unused = lockLines()) {
            open(12, get("/api/compare?by=holder&from=" + month.plusMonths(1) + "&to=" + month));
            await().atMost(Api.PATIENCE)
                    .until(() -> stack.admin()
                            .sql(
                                    "SELECT COUNT(*) > 0 FROM information_schema.processlist WHERE state LIKE 'Waiting for table%'")
                            .query(Boolean.class)
                            .single());
            hangUp();
        }

        await().atMost(Duration.ofSeconds(15))
                .untilAsserted(() -> assertThat(api.get("/actuator/prometheus").text())
                        .containsPattern(
                                "http_server_requests_seconds_count\\{.*status=\"408\",uri=\"/api/compare\"} 12"));
    }

    @Test
    void longPollsLeaveThreadsForEverythingElse() throws Exception {
        long job;
        try (Connection unused = lockLines()) {
            job = api.submit(month, csv(1, n -> "T,H,Holder,100"));
            open(MORE_THAN_THE_THREADS, get("/api/jobs/" + job + "?wait=60"));

            assertStaysUp("/actuator/health/liveness");
            api.get("/api/jobs").expect(200);
        }
        api.awaitCompleted(job);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void stalledUploadsLeaveThreadsForHealth(boolean signedIn) throws IOException {
        open(
                MORE_THAN_THE_THREADS,
                head("POST", "/api/months/" + month + "/jobs", signedIn ? stack.token() : "revoked")
                        + "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 100000\r\n\r\n--b\r\n");

        assertStaysUp("/actuator/health/liveness");
        hangUp();
        await().atMost(Api.PATIENCE).until(() -> api.get("/api/jobs").status() == 200);
    }

    @Test
    void theCommandLineSendsAnUploadAgainThatFoundNoTurn() throws IOException {
        Path file = csv(1, n -> "T,H,Holder,100");
        open(
                MORE_THAN_THE_UPLOADS,
                head("POST", "/api/months/" + month + "/jobs", stack.token())
                        + "Content-Type: multipart/form-data; boundary=b\r\nContent-Length: 100000\r\n\r\n--b\r\n");

        Cli.Run upload = Cli.of(api).start("upload", file, "--month", month, "--force");
        await().atMost(Api.PATIENCE)
                .until(() -> upload.err().contains("Trying again")
                        || !upload.process().isAlive());
        hangUp();

        assertThat(upload.type("").expect(0).err()).contains("Trying again in 5 s");
        assertThat(api.get("/api/jobs", "month=" + month).json().path("total").asInt())
                .isEqualTo(1);
    }

    @Test
    void theListsOfJobsReadNoRates() throws Exception {
        api.publish(month, csv(1, n -> "T,A,Holder,100"));
        api.awaitCompleted(
                api.post("/api/months/" + month.plusMonths(1) + "/carry-forward", "partner=" + partner, "force=true")
                        .jobId());
        long correction = api.submit(month, csv(1, n -> "T,B,Holder,100"));
        // Reading the job would compare the months now, and the list would find that remembered.
        await().atMost(Api.PATIENCE)
                .until(() -> stack.db()
                        .sql("SELECT status = 'COMPLETED' FROM job WHERE id = ?")
                        .param(correction)
                        .query(Boolean.class)
                        .single());
        Visitor clerk = new Visitor(api.url()).signIn("token=" + stack.token());

        try (Connection unused = lock("line WRITE, split WRITE")) {
            assertThat(onItsOwnThread(() -> api.get("/api/jobs")
                            .expect(200)
                            .json()
                            .at("/items/0/id")
                            .asLong()))
                    .succeedsWithin(Duration.ofSeconds(20))
                    .isEqualTo(correction);
            assertThat(onItsOwnThread(() -> clerk.read("/jobs"))).succeedsWithin(Duration.ofSeconds(20));
        }
        assertThat(api.job(correction).path("laterMonths")).hasSize(1);
    }

    /** Each call gets the right answer or is told when to come back, and at least one gets the answer. */
    private void atOnce(int calls, Consumer<Response> check, String path, String... parameters) {
        List<CompletableFuture<Response>> pending = IntStream.range(0, calls)
                .mapToObj(n -> onItsOwnThread(() -> api.get(path, parameters)))
                .toList();
        await().atMost(Api.PATIENCE).until(() -> pending.stream().allMatch(CompletableFuture::isDone));
        List<Response> answers = pending.stream().map(CompletableFuture::join).toList();
        for (Response answer : answers) {
            if (answer.status() == 503) {
                assertThat(answer.header("Retry-After")).isNotNull();
            } else {
                assertThat(answer.status()).isEqualTo(200);
                check.accept(answer);
            }
        }
        assertThat(answers.stream().map(Response::status)).contains(200);
        api.get("/actuator/health/readiness").expect(200);
    }

    private static <T> CompletableFuture<T> onItsOwnThread(Supplier<T> call) {
        return CompletableFuture.supplyAsync(call, task -> new Thread(task).start());
    }

    private void assertStaysUp(String probe) {
        await().during(Duration.ofSeconds(1))
                .atMost(Duration.ofSeconds(10))
                .until(() -> api.get(probe).status() == 200);
    }

    private Connection lockLines() throws SQLException {
        return lock("line WRITE");
    }

    private Connection lock(String tables) throws SQLException {
        Connection connection = stack.admin().connect();
        try (Statement statement = connection.createStatement()) {
            statement.execute("LOCK TABLES " + tables);
        }
        return connection;
    }

    private void open(int count, String request) throws IOException {
        URI url = URI.create(api.url());
        for (int n = 0; n < count; n++) {
            Socket socket = new Socket(url.getHost(), url.getPort());
            sockets.add(socket);
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
        }
    }

    private String get(String path) {
        return head("GET", path, stack.token()) + "\r\n";
    }

    private static String head(String method, String path, String token) {
        return method + " " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\n";
    }

    private Path csv(int rows, IntFunction<String> row) throws IOException {
        Path file = folder.resolve("rates.csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("partner,right_type,track_id,holder,holder_name,share\n");
            for (int n = 0; n < rows; n++) {
                out.write(partner + ",MASTER," + row.apply(n) + "\n");
            }
        }
        return file;
    }
}
