package io.sharerate.cli;

import io.sharerate.model.api.JobResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Calls a coordinator, and turns every refusal into a {@link CommandException}. */
final class ApiClient {
    /** How long a command waits for a coordinator that is busy or restarts. */
    static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final int PART_BYTES = 1 << 16;

    /** A refusal after which the same request may be sent again. */
    private static final class RetryLaterException extends RuntimeException {
        final CommandException refusal;
        final Duration pause;

        RetryLaterException(CommandException refusal, Duration pause) {
            this.refusal = refusal;
            this.pause = pause;
        }
    }

    private final String url;
    private final String token;
    private final @Nullable String language;
    private final String remedy;
    private final Duration patience;
    private final CloseableHttpClient http = HttpClientFactory.create();

    /** The remedy is what to tell the user when the coordinator does not answer. */
    ApiClient(String url, String token, @Nullable String language, String remedy, Duration patience) {
        this.url = url.replaceFirst("/+$", "");
        this.token = token;
        this.language = language;
        this.remedy = remedy;
        this.patience = patience;
    }

    JsonNode call(ApiRequest request) {
        return call(request, patience);
    }

    /** For a caller that tries again in its own way. */
    JsonNode callOnce(ApiRequest request) {
        return call(request, Duration.ZERO);
    }

    private JsonNode call(ApiRequest request, Duration limit) {
        return send(request, limit, response -> {
            try {
                return json(response);
            } catch (JacksonException e) {
                throw new CommandException(
                        ExitCode.ERROR, "The answer from " + url + " is not JSON. Is that a coordinator?");
            }
        });
    }

    /** An answer as the record that the coordinator made it from. */
    static JobResponse<?> job(JsonNode answer) {
        return JsonMapper.shared().treeToValue(answer, JobResponse.class);
    }

    void download(ApiRequest request, OutputStream out) {
        send(request, patience, response -> {
            InputStream in = response.getEntity().getContent();
            for (byte[] part = in.readNBytes(PART_BYTES); part.length > 0; part = in.readNBytes(PART_BYTES)) {
                write(part, out);
            }
            return response;
        });
    }

    /** Unchecked, so that a full disk is not taken for a coordinator that does not answer. */
    private static void write(byte[] part, OutputStream out) {
        try {
            out.write(part);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <T> T send(ApiRequest request, Duration limit, HttpClientResponseHandler<T> handler) {
        request.with("lang", language);
        Instant deadline = Instant.now().plus(limit);
        while (true) {
            try {
                return attempt(request, handler);
            } catch (RetryLaterException later) {
                if (Instant.now().plus(later.pause).isAfter(deadline)) {
                    throw later.refusal;
                }
                Terminal.note("The coordinator cannot answer now. Trying again in " + later.pause.toSeconds() + " s.");
                LockSupport.parkNanos(later.pause.toNanos());
            }
        }
    }

    private <T> T attempt(ApiRequest request, HttpClientResponseHandler<T> handler) {
        try {
            return http.execute(request.to(url, token), response -> {
                if (response.getCode() >= 300) {
                    CommandException refusal = refusal(response);
                    Duration pause = retryAfter(response);
                    throw pause != null && isSafeToRepeat(request, refusal)
                            ? new RetryLaterException(refusal, pause)
                            : refusal;
                }
                return handler.handleResponse(response);
            });
        } catch (IOException e) {
            throw new CommandException(
                    ExitCode.UNREACHABLE,
                    "No answer from the coordinator at " + url + ": " + e.getMessage() + ". " + remedy);
        }
    }

    private static @Nullable Duration retryAfter(ClassicHttpResponse response) {
        Header header = response.getFirstHeader(HttpHeaders.RETRY_AFTER);
        return response.getCode() == 503 && header != null && header.getValue().matches("\\d{1,9}")
                ? Duration.ofSeconds(Math.max(1, Long.parseLong(header.getValue())))
                : null;
    }

    /** A change may have been committed just as the database went away, and would then be made twice. */
    private static boolean isSafeToRepeat(ApiRequest request, CommandException refusal) {
        return request.onlyReads()
                || (refusal.problem != null
                        && refusal.problem.path("safeToRepeat").asBoolean(false));
    }

    private CommandException refusal(ClassicHttpResponse response) throws IOException {
        JsonNode problem;
        try {
            problem = json(response);
        } catch (JacksonException fromAProxy) {
            problem = MissingNode.getInstance();
        }
        int status = response.getCode();
        String message = status == 401
                ? "The coordinator at " + url + " does not accept this token."
                : problem.path("detail").asString(url + " answered HTTP " + status + ".");
        String type = problem.path("type").asString("");
        return new CommandException(
                ExitCode.of(status, type.substring(type.lastIndexOf(':') + 1)),
                message,
                problem.isObject() ? problem : null);
    }

    private static JsonNode json(ClassicHttpResponse response) throws IOException {
        return response.getEntity() == null
                ? MissingNode.getInstance()
                : JsonMapper.shared().readTree(EntityUtils.toByteArray(response.getEntity()));
    }
}
