package io.sharerate.coordinator.messaging;

import io.sharerate.coordinator.CoordinatorProperties;
import io.sharerate.service.startup.StartupFailure;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Posts to the webhook. Whoever knows its URL can post to the channel, so no message here quotes it. */
@Component
class WebhookClient {
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final HttpRequest.@Nullable Builder request;
    private final SingletonSupplier<HttpClient> http = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build());

    WebhookClient(CoordinatorProperties properties) {
        String url = properties.webhookUrl();
        try {
            request = url.isBlank()
                    ? null
                    : HttpRequest.newBuilder(URI.create(url.strip()))
                            .header("Content-Type", "application/json; charset=utf-8");
        } catch (IllegalArgumentException quotesTheUrl) {
            throw new StartupFailure("SHARERATE_WEBHOOK_URL must be an http or https URL.");
        }
    }

    boolean exists() {
        return request != null;
    }

    /** Returns what went wrong, if anything. Redirects are not followed. */
    Optional<String> post(String json) throws InterruptedException {
        CompletableFuture<HttpResponse<Void>> answer = http.obtain()
                .sendAsync(
                        Objects.requireNonNull(request)
                                .copy()
                                .POST(HttpRequest.BodyPublishers.ofString(json))
                                .build(),
                        HttpResponse.BodyHandlers.discarding());
        try {
            // A request's own timeout would end with the headers.
            int status = answer.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS).statusCode();
            return status / 100 == 2 ? Optional.empty() : Optional.of("it answered " + status);
        } catch (ExecutionException e) {
            return Optional.of(
                    Objects.requireNonNullElse(e.getCause(), e).getClass().getSimpleName());
        } catch (TimeoutException e) {
            return Optional.of("it did not answer in time");
        } finally {
            answer.cancel(true);
        }
    }
}
