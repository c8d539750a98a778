package io.sharerate.system.records;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Response;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A system test with a partner of its own, and short ways to make files and users and to read answers. */
abstract class RecordsTest extends SystemTest {
    protected static final String HEADER = "partner,track_id,right_type,holder,share";

    protected final String partner = Stack.freshPartner();
    protected final String monthPath = "/api/months/" + month;

    /** A .csv file of these lines, in which {@code @} stands for this test's partner. */
    protected Path csv(String... lines) {
        try {
            return Files.writeString(
                    Files.createTempFile(folder, "rates", ".csv"),
                    String.join("\n", lines).replace("@", partner) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected Response sendJson(Api as, String method, String path, Object body, String... parameters) {
        return as.send(Api.request(method, path, parameters).json(body));
    }

    /** Adds a user, and returns the API with a token of theirs. */
    protected Api newUser(String role) {
        String name = role + "-" + UUID.randomUUID();
        sendJson(api, "POST", "/api/users", Map.of("name", name, "role", role)).expect(201);
        Response token = sendJson(api, "POST", "/api/tokens", Map.of("user", name, "label", "test"));
        return api.withToken(token.expect(201).json().path("token").asString());
    }

    protected static String nameOf(Api as) {
        return as.get("/api/me").expect(200).json().path("name").asString();
    }

    protected JsonNode read(String path, String... parameters) {
        return api.get(path, parameters).expect(200).json();
    }

    /** The audit log's entries about a subject as "actor action", oldest first. */
    protected List<String> audited(String subject) {
        List<String> entries = items(read("/api/audit", "subject=" + subject), "/actor", "/action");
        Collections.reverse(entries);
        return entries;
    }

    protected static List<String> items(JsonNode page, String... pointers) {
        return each(page.path("items"), pointers);
    }

    protected static List<String> each(JsonNode array, String... pointers) {
        return array.valueStream().map(item -> values(item, pointers)).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The values at some JSON pointers, joined by spaces, with "-" for none. */
    protected static String values(JsonNode item, String... pointers) {
        return Stream.of(pointers)
                .map(item::at)
                .map(value -> value.isNull() || value.isMissingNode()
                        ? "-"
                        : value.isNumber()
                                ? value.decimalValue().stripTrailingZeros().toPlainString()
                                : value.asString())
                .collect(Collectors.joining(" "));
    }

    protected static void assertRefused(Response response, int status, String type, String detail) {
        assertThat(response.expect(status).header("Content-Type")).startsWith("application/problem+json");
        assertThat(values(response.json(), "/type", "/status"))
                .isEqualTo("urn:sharerate:problem:" + type + " " + status);
        assertThat(response.json().path("detail").asString()).contains(detail);
    }

    protected static String apiManual() throws IOException {
        return Files.readString(Path.of(System.getProperty("sharerate.home"), "docs/api.md"));
    }
}
