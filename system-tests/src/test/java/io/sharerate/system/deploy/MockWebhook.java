package io.sharerate.system.deploy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stands in for Slack, on loopback. */
final class MockWebhook implements AutoCloseable {
    static final String SECRET = UUID.randomUUID().toString();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final List<JsonNode> accepted = new CopyOnWriteArrayList<>();
    private volatile int status = 200;

    MockWebhook() throws IOException {
        server.createContext("/" + SECRET, exchange -> {
            try (exchange) {
                JsonNode notice = JsonMapper.shared().readTree(exchange.getRequestBody());
                int answer = status;
                if (answer == 200) {
                    accepted.add(notice);
                }
                exchange.sendResponseHeaders(answer, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + SECRET;
    }

    void answer(int next) {
        status = next;
    }

    /** The texts of the notices that were accepted about a job. */
    List<String> about(long job) {
        return accepted.stream()
                .filter(notice -> notice.at("/job/id").asLong() == job)
                .map(notice -> notice.path("text").asString())
                .toList();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
