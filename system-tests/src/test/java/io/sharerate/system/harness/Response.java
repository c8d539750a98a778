package io.sharerate.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An answer of the {@link Api}. */
public final class Response {
    private final String request;
    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    Response(String request, int status, Map<String, String> headers, byte[] body) {
        this.request = request;
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    public int status() {
        return status;
    }

    public @Nullable String header(String name) {
        return headers.get(name);
    }

    public byte[] bytes() {
        return body.clone();
    }

    public String text() {
        return new String(body, StandardCharsets.UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    /** Asserts the status. */
    public Response expect(int wanted) {
        assertThat(status).as(this::toString).isEqualTo(wanted);
        return this;
    }

    /** Asserts 202, and returns the ID of the accepted job. */
    public long jobId() {
        return expect(202).json().path("id").asLong();
    }

    /** The last part of the problem's type, such as {@code month-closed}. */
    public String problem() {
        return json().path("type").asString("").replaceFirst(".*:", "");
    }

    @Override
    public String toString() {
        return request + " answered " + status + ": " + text();
    }
}
