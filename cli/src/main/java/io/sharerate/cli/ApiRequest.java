package io.sharerate.cli;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.hc.client5.http.entity.mime.HttpMultipartMode;
import org.apache.hc.client5.http.entity.mime.MultipartEntityBuilder;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.http.io.support.ClassicRequestBuilder;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** One call of the HTTP API. */
public final class ApiRequest {
    /** Command-line options that become query parameters. */
    interface Options {
        void addTo(ApiRequest request);
    }

    private final String method;
    private final StringBuilder target;
    private @Nullable HttpEntity body;

    /** The target is a path from the root, with or without a query, and already encoded. */
    public ApiRequest(String method, String target) {
        this.method = method;
        this.target = new StringBuilder(target);
    }

    /** A call of {@code /api/SEGMENT/SEGMENT...}. A segment may hold any character. */
    static ApiRequest api(String method, Object... segments) {
        return new ApiRequest(
                method, Arrays.stream(segments).map(ApiRequest::encode).collect(Collectors.joining("/", "/api/", "")));
    }

    static ApiRequest get(Object... segments) {
        return api("GET", segments);
    }

    static ApiRequest post(Object... segments) {
        return api("POST", segments);
    }

    /** Adds a query parameter: nothing for null, and one for each element of a collection. */
    public ApiRequest with(String name, @Nullable Object value) {
        if (value instanceof Collection<?> values) {
            values.forEach(each -> with(name, each));
        } else if (value != null) {
            target.append(target.indexOf("?") < 0 ? '?' : '&').append(name + "=" + encode(value));
        }
        return this;
    }

    ApiRequest with(Options options) {
        options.addTo(this);
        return this;
    }

    public ApiRequest json(Object value) {
        body = new StringEntity(JsonMapper.shared().writeValueAsString(value), ContentType.APPLICATION_JSON);
        return this;
    }

    /** Sends each file as a multipart field named "file", streamed and with a known length. */
    public ApiRequest files(List<Path> files) {
        MultipartEntityBuilder parts = MultipartEntityBuilder.create()
                .setMode(HttpMultipartMode.LEGACY) // Names in plain UTF-8, as browsers send them.
                .setCharset(StandardCharsets.UTF_8);
        files.forEach(file -> parts.addBinaryBody("file", file.toFile()));
        body = parts.build();
        return this;
    }

    /** Has the listener told how many bytes of the body have been sent, and how many it has. */
    ApiRequest counted(BiConsumer<Long, Long> listener) {
        body = new CountedEntity(Objects.requireNonNull(body), listener);
        return this;
    }

    boolean onlyReads() {
        return method.equals("GET");
    }

    /** The request for a coordinator at a URL, with a token or without. */
    public ClassicHttpRequest to(String url, @Nullable String token) {
        ClassicRequestBuilder builder =
                ClassicRequestBuilder.create(method).setUri(url + target).setEntity(body);
        if (token != null) {
            builder.addHeader("Authorization", "Bearer " + token);
        }
        if (body != null) {
            // A refusal then arrives before the file is sent, and not as a broken connection in the middle of it.
            builder.addHeader("Expect", "100-continue");
            // To keep the connection, HttpClient would still send a small body after the refusal, and lose the refusal
            // if the coordinator has hung up.
            builder.addHeader("Connection", "close");
        }
        return builder.build();
    }

    @Override
    public String toString() {
        return method + " " + target;
    }

    private static String encode(Object value) {
        return URLEncoder.encode(value.toString(), StandardCharsets.UTF_8).replace("+", "%20");
    }
}
