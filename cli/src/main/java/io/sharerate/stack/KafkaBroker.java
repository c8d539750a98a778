package io.sharerate.stack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One Kafka node that is both broker and controller. */
final class KafkaBroker extends JavaDaemon {
    /** Relative to the stack's folder, whose path may hold characters that Kafka's settings cannot. */
    private static final String DATA = "data/kafka";

    private static final String SETTINGS = """
            process.roles=broker,controller
            node.id=1
            listeners=PLAINTEXT://%1$s,CONTROLLER://%2$s
            advertised.listeners=PLAINTEXT://%1$s
            controller.listener.names=CONTROLLER
            controller.quorum.voters=1@%2$s
            log.dirs=%3$s
            auto.create.topics.enable=false
            group.initial.rebalance.delay.ms=0
            offsets.topic.num.partitions=1
            offsets.topic.replication.factor=1
            num.network.threads=2
            num.io.threads=4
            metadata.max.idle.interval.ms=0
            log.cleaner.dedupe.buffer.size=8388608
            # After a crash the broker is let in again only when its old session has expired.
            broker.session.timeout.ms=4000
            broker.heartbeat.interval.ms=500
            """;

    /** The request ApiVersions, version 0: length, key, version, correlation ID and an empty client ID. */
    private static final String API_VERSIONS = "\0\0\0\12" + "\0\22" + "\0\0" + "\0\0\0\1" + "\0\0";

    private static final String CONTROLLER = "kafka-controller";

    KafkaBroker(StackDir dir, Programs programs) {
        super(LocalStack.KAFKA, dir, programs, "broker");
    }

    @Override
    List<Integer> ports() {
        return List.of(port(), state.port(CONTROLLER));
    }

    @Override
    List<String> command() throws IOException {
        Path settings = Disk.write(
                dir.conf("kafka.properties"),
                SETTINGS.formatted(state.address(name()), state.address(CONTROLLER), DATA));
        List<String> options = new ArrayList<>(LIGHT);
        options.addAll(List.of("-Xms128m", "-Xmx384m"));
        return java(options, settings.toString(), DATA);
    }

    @Override
    public boolean isReady() {
        return !Ports.ask(port(), API_VERSIONS, 4).isEmpty();
    }
}
