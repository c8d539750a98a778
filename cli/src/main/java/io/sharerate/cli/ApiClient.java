package io.sharerate.cli;

import io.sharerate.model.api.JobResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.TimeUnit;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.io.HttpClientResponseHandler;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Calls a coordinator, and turns every refusal into a {@link CommandException}. */
final class ApiClient {
    private static final int PART_BYTES = 1 << 16;

    private final String url;
    private final String token;
    private final @Nullable String language;
    private final String remedy;
    private final CloseableHttpClient http = HttpClients.custom()
            .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                    .setDefaultConnectionConfig(ConnectionConfig.custom()
                            .setConnectTimeout(10, TimeUnit.SECONDS)
                            .setSocketTimeout(10, TimeUnit.MINUTES)
                            .build())
                    .build())
            .disableAutomaticRetries()
            .disableRedirectHandling()
            .disableCookieManagement()
            .disableContentCompression()
            .build();

    /** The remedy is what to tell the user when the coordinator does not answer. */
    ApiClient(String url, String token, @Nullable String language, String remedy) {
        this.url = url.replaceFirst("/+$", "");
        this.token = token;
        this.language = language;
        this.remedy = remedy;
    }

    JsonNode call(ApiRequest request) {
        return send(request, response -> {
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
        send(request, response -> {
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

    private <T> T send(ApiRequest request, HttpClientResponseHandler<T> handler) {
        try {
            return http.execute(request.with("lang", language).to(url, token), response -> {
                if (response.getCode() >= 300) {
                    throw refusal(response);
                }
                return handler.handleResponse(response);
            });
        } catch (IOException e) {
            throw new CommandException(
                    ExitCode.UNREACHABLE,
                    "No answer from the coordinator at " + url + ": " + e.getMessage() + ". " + remedy);
        }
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
