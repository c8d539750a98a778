package io.sharerate.system.harness;

import static org.awaitility.Awaitility.await;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import io.sharerate.stack.LocalStack;
import io.sharerate.stack.Part;
import io.sharerate.stack.StackState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;

/** A server in a container, on the port and with the passwords that the launcher's own would have. */
final class Container implements Part {
    private final String name;
    private final LocalStack stack;
    private final GenericContainer<?> container;

    private Container(String name, LocalStack stack, String image, int port) {
        this.name = name;
        this.stack = stack;
        // A fixed port, because Docker would choose another at each restart.
        PortBinding binding =
                new PortBinding(Binding.bindIpAndPort("127.0.0.1", stack.state().port(name)), ExposedPort.tcp(port));
        container = new GenericContainer<>(image)
                .withExposedPorts(port)
                .withCreateContainerCmdModifier(create -> create.getHostConfig().withPortBindings(binding))
                .withLogConsumer(frame -> log(frame.getUtf8String()))
                .waitingFor(Wait.forSuccessfulCommand("true"));
    }

    /** Where Docker runs on this machine, unless {@code SHARERATE_MYSQLD} asks for a server of this machine. */
    static boolean areWanted() {
        boolean hasDocker = System.getenv("DOCKER_HOST") != null || Files.exists(Path.of("/var/run/docker.sock"));
        return hasDocker
                && System.getenv("SHARERATE_MYSQLD") == null
                && DockerClientFactory.instance().isDockerAvailable()
                && DockerClientFactory.instance().dockerHostIpAddress().matches("localhost|127\\.0\\.0\\.1");
    }

    static Map<String, Container> servers(LocalStack stack) {
        StackState state = stack.state();
        Container mysql = new Container(LocalStack.MYSQL, stack, "mysql:8.4", 3306);
        mysql.container
                .withEnv("MYSQL_ROOT_PASSWORD", state.databaseRootPassword())
                .withEnv("MYSQL_DATABASE", StackState.DATABASE)
                .withEnv("MYSQL_USER", StackState.DATABASE_USER)
                .withEnv("MYSQL_PASSWORD", state.databasePassword())
                .withCommand("--skip-log-bin", "--max-connections=1000");
        Container redis = new Container(LocalStack.REDIS, stack, "redis:7.2", 6379);
        redis.container
                .withEnv("PASSWORD", state.redisPassword())
                .withCommand(
                        "bash",
                        "-c",
                        "echo \"requirepass $PASSWORD\" >/tmp/redis.conf; exec redis-server /tmp/redis.conf");
        Container kafka = new Container(LocalStack.KAFKA, stack, Stack.kafkaImage(), 9092);
        kafka.container.withEnv(Map.of(
                "KAFKA_NODE_ID", "1",
                "KAFKA_PROCESS_ROLES", "broker,controller",
                "KAFKA_LISTENERS", "PLAINTEXT://:9092,CONTROLLER://localhost:9093",
                "KAFKA_ADVERTISED_LISTENERS", "PLAINTEXT://" + state.address(LocalStack.KAFKA),
                "KAFKA_CONTROLLER_LISTENER_NAMES", "CONTROLLER",
                "KAFKA_CONTROLLER_QUORUM_VOTERS", "1@localhost:9093",
                "KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false",
                "KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS", "0",
                "KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS", "1",
                "KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR", "1"));
        return Stream.of(mysql, redis, kafka).collect(Collectors.toMap(Container::name, server -> server));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isRunning() {
        return container.isRunning();
    }

    @Override
    public void start() {
        if (container.getContainerId() == null) {
            container.start();
        } else {
            docker().startContainerCmd(container.getContainerId()).exec();
        }
    }

    @Override
    public void awaitReady() {
        await(name + " to be ready").atMost(Duration.ofMinutes(3)).until(this::isReady);
    }

    @Override
    public boolean isReady() {
        return stack.part(name).isReady();
    }

    @Override
    public void signal(String signal) {
        if (isRunning()) {
            docker().killContainerCmd(container.getContainerId())
                    .withSignal(signal)
                    .exec();
        }
    }

    @Override
    public void stop() {
        signal("CONT");
        signal("TERM");
        await(name + " to stop").atMost(Duration.ofMinutes(2)).until(() -> !isRunning());
    }

    void remove() {
        container.stop();
    }

    private DockerClient docker() {
        return container.getDockerClient();
    }

    private void log(String text) {
        try {
            Files.createDirectories(stack.dir().log(name).getParent());
            Files.writeString(stack.dir().log(name), text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
