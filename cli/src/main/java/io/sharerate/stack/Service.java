package io.sharerate.stack;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A coordinator or a worker. Its name is its module's, with a number where there may be several. */
final class Service extends JavaDaemon {
    private static final String READINESS = "GET /actuator/health/readiness HTTP/1.0\r\nHost: localhost\r\n\r\n";
    private static final int ANSWER_BYTES = 4096;

    private final Tuning tuning;
    private final Map<String, String> extra;

    /** The Server header of the process started here. It binds only after seconds, in which another may take its port. */
    private String signature = "";

    Service(String name, StackDir dir, Programs programs, Tuning tuning, Map<String, String> extra) {
        super(name, dir, programs, name.replaceFirst("-\\d+$", ""));
        this.tuning = tuning;
        this.extra = extra;
    }

    @Override
    public void start() {
        signature = UUID.randomUUID().toString();
        super.start();
    }

    @Override
    List<String> command() throws IOException {
        long heap = tuning.coordinatorHeap();
        List<String> options =
                new ArrayList<>(isCoordinator() && tuning.fullJit() ? List.of("-XX:+UseParallelGC") : LIGHT);
        options.addAll(
                isCoordinator() ? List.of("-Xms" + heap + "m", "-Xmx" + heap + "m") : List.of("-Xms96m", "-Xmx256m"));
        return java(options);
    }

    @Override
    Map<String, String> environment() {
        Map<String, String> variables = new HashMap<>(Map.of(
                "SPRING_DATASOURCE_URL", state.databaseUrl(),
                "SPRING_DATASOURCE_USERNAME", StackState.DATABASE_USER,
                "SPRING_DATASOURCE_PASSWORD", state.databasePassword(),
                "SPRING_KAFKA_BOOTSTRAP_SERVERS", state.address(LocalStack.KAFKA),
                "SHARERATE_INSTANCE", name(),
                "SERVER_SERVERHEADER", signature,
                "SERVER_ADDRESS", Ports.LOOPBACK,
                "SERVER_PORT", String.valueOf(port())));
        if (isCoordinator()) {
            variables.put("SHARERATE_REDIS_URL", "redis://" + state.address(LocalStack.REDIS));
            variables.put("SHARERATE_REDIS_PASSWORD", state.redisPassword());
            variables.put("SHARERATE_ADMIN_TOKEN", state.token());
        }
        variables.putAll(extra);
        return variables;
    }

    @Override
    public boolean isReady() {
        String answer = Ports.ask(port(), READINESS, ANSWER_BYTES);
        return answer.startsWith("HTTP/1.1 200") && answer.contains(signature);
    }

    private boolean isCoordinator() {
        return name().startsWith(LocalStack.COORDINATOR);
    }
}
