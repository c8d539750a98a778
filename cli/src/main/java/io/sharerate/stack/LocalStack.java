package io.sharerate.stack;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The servers and services in one folder, as real processes on loopback. */
public final class LocalStack {
    public static final String MYSQL = "mysql";
    public static final String REDIS = "redis";
    public static final String KAFKA = "kafka";
    public static final String COORDINATOR = "coordinator";
    public static final List<String> SERVERS = List.of(KAFKA, MYSQL, REDIS);

    private static final String SERVICE = "coordinator(-\\d+)?|(delete|register)-worker-\\d+";

    private final StackDir dir;
    private final StackState state;
    private final Programs programs;
    private final Tuning tuning;

    public LocalStack(StackDir dir, Programs programs, Tuning tuning) {
        this.dir = dir;
        this.state = new StackState(dir);
        this.programs = programs;
        this.tuning = tuning;
    }

    public static LocalStack in(Path folder) throws IOException {
        StackDir dir = StackDir.create(folder);
        return new LocalStack(
                dir, new Programs(Installation.current(), dir.root().resolve("programs")), Tuning.standard());
    }

    public StackDir dir() {
        return dir;
    }

    public StackState state() {
        return state;
    }

    /** A part by its name. A service gets the given variables besides its usual ones, and MySQL is chosen by them. */
    public Part part(String name, Map<String, String> environment) {
        return daemon(name, environment);
    }

    private Daemon daemon(String name) {
        return daemon(name, Map.of());
    }

    private Daemon daemon(String name, Map<String, String> environment) {
        return switch (name) {
            case MYSQL -> new MySqlServer(dir, programs.installation(), tuning, environment);
            case REDIS -> new RedisServer(dir, programs.installation());
            case KAFKA -> new KafkaBroker(dir, programs);
            default -> {
                if (!name.matches(SERVICE)) {
                    throw new StackException("A stack has no part named " + name + ".");
                }
                yield new Service(name, dir, programs, tuning, environment);
            }
        };
    }

    public Part part(String name) {
        return part(name, Map.of());
    }

    /** The names of the services that {@link #up} runs. */
    private List<String> services() {
        List<String> names = new ArrayList<>(List.of(COORDINATOR));
        for (int n = 1; n <= state.workers(); n++) {
            names.addAll(List.of("delete-worker-" + n, "register-worker-" + n));
        }
        return names;
    }

    /** The names of the servers and of the {@link #services}. */
    public List<String> parts() {
        return Stream.concat(SERVERS.stream(), services().stream()).toList();
    }

    /** Starts what is not running, and returns when all of it is ready. A null keeps the earlier choice. */
    public void up(@Nullable Integer port, @Nullable Integer workers, Consumer<String> report) throws IOException {
        try (FileChannel unused = lock()) {
            if (port != null && port != state.port(COORDINATOR)) {
                moveCoordinator(port);
            }
            if (workers != null) {
                state.setWorkers(workers);
                stop(
                        started().stream()
                                .filter(name ->
                                        name.contains("-worker-") && !services().contains(name)),
                        report);
            }
            if (started().stream().noneMatch(name -> part(name).isRunning())) {
                programs.prune();
            }
            try {
                startAll(report);
            } catch (StackException failure) {
                if (Stream.of(COORDINATOR, MYSQL, KAFKA).map(this::daemon).anyMatch(Daemon::isDisplaced)) {
                    // Scripts would send the token and the password to whatever has taken the address.
                    Files.deleteIfExists(dir.env());
                }
                throw failure;
            }
            writeEnv();
        }
    }

    private void moveCoordinator(int port) throws IOException {
        for (String name : parts()) {
            if (daemon(name).ports().contains(port)) {
                throw new StackException("Port " + port + " is that of " + name + ". Choose another with --port.");
            }
        }
        Ports.requireFree(port, COORDINATOR);
        part(COORDINATOR).stop();
        Files.deleteIfExists(dir.env());
        state.setPort(COORDINATOR, port);
    }

    private void startAll(Consumer<String> report) {
        parts().stream().map(this::daemon).filter(part -> !part.isRunning()).forEach(Daemon::requireFreePorts);
        start(SERVERS, report);
        start(services(), report);
        // A server that lost its port while it started has died by now, though the winner answered for it.
        SERVERS.forEach(name -> part(name).awaitReady());
    }

    /** Stops the services, then the servers they use. */
    public void down(Consumer<String> report) throws IOException {
        try (FileChannel unused = lock()) {
            stop(started().stream().filter(name -> !SERVERS.contains(name)), report);
            stop(SERVERS.stream(), report);
        }
    }

    /** Starts what is not running. If all of it runs, only the coordinator has to be ready: a job waits for the rest. */
    public void ensureRunning(Consumer<String> report) throws IOException {
        if (Files.exists(dir.env())
                && parts().stream().allMatch(name -> part(name).isRunning())) {
            part(COORDINATOR).awaitReady();
        } else {
            up(null, null, report);
        }
    }

    /**
     * Makes a service's later starts take about half the time. That costs as much as three starts, once for each build,
     * so it pays only where services restart often. The service may be left stopped.
     */
    public void archiveClasses(String name) throws IOException {
        if (part(name) instanceof Service service) {
            service.archiveClasses();
        }
    }

    /** The names of the parts that have a pid file, whether or not they still run. */
    public List<String> started() throws IOException {
        return Disk.list(dir.run()).stream()
                .map(file -> file.getFileName().toString().replaceFirst("\\.pid$", ""))
                .filter(name -> SERVERS.contains(name) || name.matches(SERVICE))
                .toList();
    }

    public void writeEnv() throws IOException {
        Map<String, String> env = new LinkedHashMap<>();
        env.put("SHARERATE_URL", state.url(COORDINATOR));
        env.put("SHARERATE_TOKEN", state.token());
        env.put("SHARERATE_DB_URL", state.databaseUrl());
        env.put("SHARERATE_DB_USER", StackState.DATABASE_USER);
        env.put("SHARERATE_DB_PASSWORD", state.databasePassword());
        env.put("SHARERATE_KAFKA", state.address(KAFKA));
        Disk.write(dir.env(), env);
    }

    private void start(List<String> names, Consumer<String> report) {
        List<Part> parts = names.stream().map(this::part).toList();
        List<Part> found = parts.stream().filter(Part::isRunning).toList();
        Consumer<Part> start = part -> {
            report.accept("Starting " + part.name());
            part.start();
        };
        parts.stream().filter(part -> !found.contains(part)).forEach(start);
        for (Part part : found) {
            // One that was found running may be on its way down.
            if (Wait.until(Daemon.STOP_LIMIT, () -> !part.isRunning() || part.isReady()) && !part.isRunning()) {
                start.accept(part);
            }
        }
        parts.forEach(Part::awaitReady);
    }

    private void stop(Stream<String> names, Consumer<String> report) {
        List<Part> parts = names.map(this::part).toList();
        for (Part part : parts) {
            if (part.isRunning()) {
                report.accept("Stopping " + part.name());
                part.signal("TERM");
            }
        }
        parts.forEach(Part::stop);
    }

    /** Waits for any other process that is starting or stopping this stack. Closing the channel lets the next in. */
    private FileChannel lock() throws IOException {
        FileChannel channel = FileChannel.open(
                Disk.createFolder(dir.run()).resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channel.lock();
        return channel;
    }
}
