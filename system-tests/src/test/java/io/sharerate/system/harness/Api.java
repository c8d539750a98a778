package io.sharerate.system.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.cli.ApiRequest;
import io.sharerate.cli.HttpClientFactory;
import io.sharerate.model.JobStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A coordinator's HTTP API, with any token or none. A path starts at the root, as in {@code /api/jobs/7}. Parameters
 * are {@code "name=value"}, with the value not yet encoded. No call follows a redirect or throws on a status.
 */
public record Api(String url, @Nullable String token) {
    /** How long anything may take on a busy machine. */
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    public Api withToken(@Nullable String other) {
        return new Api(url, other);
    }

    public Response get(String path, String... parameters) {
        return send(request("GET", path, parameters));
    }

    public Response post(String path, String... parameters) {
        return send(request("POST", path, parameters));
    }

    public Response delete(String path, String... parameters) {
        return send(request("DELETE", path, parameters));
    }

    public Response patch(String path, String... parameters) {
        return send(request("PATCH", path, parameters));
    }

    public Response upload(YearMonth month, Path file, String... parameters) {
        return upload(month, List.of(file), parameters);
    }

    public Response upload(YearMonth month, List<Path> files, String... parameters) {
        return send(
                request("POST", "/api/months/" + month + "/jobs", parameters).files(files));
    }

    /** Uploads with {@code force}, since the guard holds a new partner's file, and returns the job's ID. */
    public long submit(YearMonth month, Path file, String... parameters) {
        return send(request("POST", "/api/months/" + month + "/jobs", parameters)
                        .with("force", true)
                        .files(List.of(file)))
                .jobId();
    }

    /** Like {@link #submit}, and returns the job once it has completed. */
    public JsonNode publish(YearMonth month, Path file, String... parameters) {
        return awaitCompleted(submit(month, file, parameters));
    }

    public JsonNode job(long id) {
        return get("/api/jobs/" + id).expect(200).json();
    }

    /** Waits until the job is neither queued nor running. */
    public JsonNode awaitSettled(long id) {
        return awaitJob(id, "settle", job -> !status(job).isMoving());
    }

    /** Waits until the job has settled, which must be as completed. */
    public JsonNode awaitCompleted(long id) {
        JsonNode job = awaitSettled(id);
        assertThat(status(job))
                .as(() -> job + "\n"
                        + get("/api/jobs/" + id + "/problems", "limit=5").text())
                .isEqualTo(JobStatus.COMPLETED);
        return job;
    }

    /** Waits for a status, and fails at once if the job ends with another. */
    public JsonNode awaitStatus(long id, JobStatus wanted) {
        JsonNode job = awaitJob(
                id, "be " + wanted, now -> status(now) == wanted || status(now).isFinished());
        assertThat(status(job)).as("%s", job).isEqualTo(wanted);
        return job;
    }

    /** Waits until the job meets a condition, through any outage. */
    public JsonNode awaitJob(long id, String toDoWhat, Predicate<JsonNode> condition) {
        AtomicReference<JsonNode> last = new AtomicReference<>();
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .untilAsserted(() -> {
                    last.set(job(id));
                    assertThat(condition.test(last.get()))
                            .withFailMessage("Expected job %d to %s: %s", id, toDoWhat, last.get())
                            .isTrue();
                });
        return last.get();
    }

    public static JobStatus status(JsonNode job) {
        return JobStatus.valueOf(job.path("status").asString());
    }

    /** For any other call, such as {@code api.send(request("PUT", "/api/partners", "code=A").json(Map.of(...)))}. */
    public static ApiRequest request(String method, String path, String... parameters) {
        ApiRequest request = new ApiRequest(method, path);
        for (String parameter : parameters) {
            String[] pair = parameter.split("=", 2);
            request.with(pair[0], pair[1]);
        }
        return request;
    }

    /** Headers are {@code "Name: value"}. Throws {@link UncheckedIOException} if the coordinator does not answer. */
    public Response send(ApiRequest request, String... headers) {
        ClassicHttpRequest message = request.to(url, token);
        for (String header : headers) {
            String[] pair = header.split(": ", 2);
            message.addHeader(pair[0], pair[1]);
        }
        return send(message);
    }

    public static Response send(ClassicHttpRequest message) {
        String request = message.getMethod() + " " + message.getPath();
        try (CloseableHttpClient http = HttpClientFactory.create()) {
            return http.execute(message, response -> {
                Map<String, String> received = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
                response.headerIterator().forEachRemaining(header -> received.put(header.getName(), header.getValue()));
                byte[] body =
                        response.getEntity() == null ? new byte[0] : EntityUtils.toByteArray(response.getEntity());
                return new Response(request, response.getCode(), received, body);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(request, e);
        }
    }
}
