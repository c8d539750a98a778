package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {
    private static final String BUSY = "{\"detail\": \"Not now.\", \"safeToRepeat\": true}";
    private static final String DATABASE_AWAY = "{\"detail\": \"Not now.\"}";

    private record Answer(int status, String retryAfter, String body) {}

    private static final Answer DONE = new Answer(200, null, "{\"done\": true}");

    private final List<String> received = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void anUploadThatABusyCoordinatorPutOffIsSentAgainWhole(@TempDir Path folder) throws IOException {
        ApiClient client = client(ApiClient.PATIENCE, new Answer(503, "1", BUSY), DONE);
        Path file = Files.writeString(folder.resolve("rates.csv"), "T1,A,100");

        assertThat(client.call(ApiRequest.post("jobs").files(List.of(file)).counted((sent, all) -> {}))
                        .path("done")
                        .asBoolean())
                .isTrue();
        assertThat(received)
                .hasSize(2)
                .allSatisfy(request ->
                        assertThat(request).startsWith("/api/jobs?lang=ko ").contains("T1,A,100"));
    }

    @Test
    void aDownloadOutwaitsTheDatabaseAndHoldsOnlyTheLastAnswer() throws IOException {
        ByteArrayOutputStream saved = new ByteArrayOutputStream();

        client(ApiClient.PATIENCE, new Answer(503, "1", DATABASE_AWAY), DONE).download(ApiRequest.get("jobs"), saved);

        assertThat(saved.toString(StandardCharsets.UTF_8)).isEqualTo(DONE.body());
    }

    @Test
    void itGivesUpWithTheCoordinatorsWordsOnceItsPatienceIsOver() throws IOException {
        ApiClient client = client(Duration.ofMillis(1_900), new Answer(503, "1", BUSY));

        assertThatExceptionOfType(CommandException.class)
                .isThrownBy(() -> client.call(ApiRequest.get("jobs")))
                .withMessage("Not now.")
                .matches(failure -> failure.exit == ExitCode.UNREACHABLE);
        assertThat(received).hasSizeBetween(1, 2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST   | 503 | 1
            DELETE | 503 | 1
            GET    | 503 |
            GET    | 503 | 3600
            GET    | 503 | soon
            GET    | 409 | 1
            """)
    void whatMayHaveBeenDoneOrHasNoTimeToComeBackIsSentOnce(String method, int status, String retryAfter)
            throws IOException {
        ApiClient client = client(ApiClient.PATIENCE, new Answer(status, retryAfter, DATABASE_AWAY), DONE);

        assertThatExceptionOfType(CommandException.class)
                .isThrownBy(() -> client.call(ApiRequest.api(method, "jobs")))
                .withMessage("Not now.");
        assertThat(received).hasSize(1);
    }

    /** Of a server that gives these answers in turn, and then the last one for ever. */
    private ApiClient client(Duration patience, Answer... answers) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            Answer answer = answers[Math.min(received.size(), answers.length - 1)];
            received.add(exchange.getRequestURI() + " "
                    + new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            if (answer.retryAfter() != null) {
                exchange.getResponseHeaders().add("Retry-After", answer.retryAfter());
            }
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
        server.start();
        return new ApiClient("http://127.0.0.1:" + server.getAddress().getPort(), "token", "ko", "", patience);
    }
}
