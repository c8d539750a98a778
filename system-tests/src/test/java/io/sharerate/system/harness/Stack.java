package io.sharerate.system.harness;

import io.sharerate.stack.Disk;
import io.sharerate.stack.Installation;
import io.sharerate.stack.LocalStack;
import io.sharerate.stack.Part;
import io.sharerate.stack.Programs;
import io.sharerate.stack.StackDir;
import io.sharerate.stack.StackState;
import io.sharerate.stack.Tuning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/**
 * A running system for tests: real servers, a coordinator and one worker of each kind.
 *
 * <p>The parts are named {@code mysql}, {@code redis}, {@code kafka}, {@code coordinator}, {@code delete-worker-1} and
 * {@code register-worker-1}. Starting {@code coordinator-2} or {@code register-worker-2} adds one. The services are
 * always processes of this machine. The servers are containers where Docker runs, and otherwise processes from the
 * launcher of {@code sharerate up}. Logs stay in {@code system-tests/target/stacks/NAME/logs}.
 *
 * <p>Most tests extend {@link SystemTest} and share one stack, each in months and partners of its own.
 */
public final class Stack implements AutoCloseable {
    /** For a quick start and little data. */
    private static final Tuning SMALL = new Tuning(512, 96, 1024, false);

    private static final Path STACKS = Installation.current().home().resolve("system-tests/target/stacks");
    private static final String FORK = System.getProperty("sharerate.fork", "fork1");
    private static final AtomicInteger FRESH = new AtomicInteger();
    private static Stack shared;

    private final LocalStack local;
    private final Map<String, Container> containers;
    private final Map<String, Map<String, String>> environments = new ConcurrentHashMap<>();
    private final Set<String> frozen = ConcurrentHashMap.newKeySet();
    private final Set<String> ended = ConcurrentHashMap.newKeySet();

    private Stack(String name, Tuning tuning) throws IOException {
        Disk.delete(STACKS.resolve(name));
        local = new LocalStack(
                StackDir.create(STACKS.resolve(name)),
                new Programs(Installation.current(), STACKS.resolveSibling("programs-" + FORK)),
                tuning);
        local.writeEnv();
        containers = Container.areWanted() ? Container.servers(local) : Map.of();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** The stack that this JVM's tests share, started on first use. */
    public static synchronized Stack shared() {
        if (shared == null) {
            shared = separate("shared-" + FORK);
            shared.up();
        }
        return shared;
    }

    /** An empty stack of a test's own, with nothing started. Call {@link #up} or {@link #start}, and close it. */
    public static Stack separate(String name) {
        return separate(name, SMALL);
    }

    public static Stack separate(String name, Tuning tuning) {
        try {
            return new Stack(name, tuning);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Of the version whose jars the services and the launcher's broker have. */
    public static String kafkaImage() {
        try {
            return "apache/kafka:"
                    + PropertiesLoaderUtils.loadAllProperties("kafka/kafka-version.properties")
                            .getProperty("version");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A month that no test has used. The five after it are the caller's too. */
    public static YearMonth freshMonth() {
        return YearMonth.of(2030, 1).plusMonths(6L * FRESH.getAndIncrement());
    }

    /** A partner code that no test has used. Earlier months are a partner's base, so a fresh month is not enough. */
    public static String freshPartner() {
        return "P" + FRESH.getAndIncrement();
    }

    /** Starts the usual parts, as far as they are not running. */
    public Stack up() {
        start(local.parts().toArray(String[]::new));
        return this;
    }

    /** Starts those of the parts that are not running, and waits until all of them are ready. */
    public void start(String... names) {
        for (boolean servers : new boolean[] {true, false}) {
            String[] group = Arrays.stream(names)
                    .filter(name -> LocalStack.SERVERS.contains(name) == servers)
                    .toArray(String[]::new);
            launch(group);
            parts(group).forEach(Part::awaitReady);
        }
    }

    /** Like {@link #start}, without waiting. */
    public void launch(String... names) {
        parts(names).stream().filter(part -> !part.isRunning()).forEach(Part::start);
    }

    /** Sets extra variables for a service, from its next start until {@link #heal}. */
    public Stack environment(String service, Map<String, String> variables) {
        environments.put(service, variables);
        return this;
    }

    /** SIGKILL. Returns when the parts are dead. */
    public void kill(String... names) {
        end("KILL", names);
    }

    /** SIGTERM. Returns when the parts have shut down. */
    public void stop(String... names) {
        end("TERM", names);
    }

    /** SIGSTOP. */
    public void freeze(String... names) {
        frozen.addAll(List.of(names));
        signal("STOP", names);
    }

    /** SIGCONT. */
    public void resume(String... names) {
        signal("CONT", names);
    }

    public boolean hasContainers() {
        return !containers.isEmpty();
    }

    public boolean isRunning(String name) {
        return part(name).isRunning();
    }

    /** Undoes what a test did to the processes: all are resumed, extra ones go, and the usual ones run as usual. */
    public void heal() {
        heal(List.of());
    }

    /** The same, with some extra services kept or started. */
    public void heal(List<String> extras) {
        List<String> wanted = new ArrayList<>(local.parts());
        wanted.addAll(extras);
        resume(frozen.toArray(String[]::new));
        frozen.clear();
        stop(started().stream()
                .filter(name -> environments.containsKey(name) || !wanted.contains(name))
                .toArray(String[]::new));
        environments.clear();
        start(LocalStack.SERVERS.toArray(String[]::new));
        try {
            // A service that one test has stopped will be stopped by many.
            for (String name : local.parts()) {
                if (ended.contains(name)) {
                    local.archiveClasses(name);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }

        start(wanted.toArray(String[]::new));
    }

    /** The first coordinator's API, as an administrator. */
    public Api api() {
        return api(LocalStack.COORDINATOR);
    }

    public Api api(String coordinator) {
        return new Api(url(coordinator), token());
    }

    /** Where a coordinator or a worker serves HTTP. */
    public String url(String service) {
        return state().url(service);
    }

    public String token() {
        return state().token();
    }

    /** The database as the services' user. */
    public Database db() {
        return new Database(state().databaseUrl(), StackState.DATABASE_USER, state().databasePassword());
    }

    /** The database as root. */
    public Database admin() {
        return new Database(state().databaseUrl(), "root", state().databaseRootPassword());
    }

    /** Kafka's {@code host:port}. */
    public String kafka() {
        return state().address(LocalStack.KAFKA);
    }

    /** Redis's {@code host:port}. */
    public String redis() {
        return state().address(LocalStack.REDIS);
    }

    /** All ports and passwords. */
    public StackState state() {
        return local.state();
    }

    public StackDir dir() {
        return local.dir();
    }

    /** All that a part has logged, over all its starts. */
    public String log(String name) {
        try {
            return new String(Files.readAllBytes(dir().log(name)), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Kills every part and deletes the data. The logs stay. */
    @Override
    public void close() {
        kill(started().toArray(String[]::new));
        containers.values().forEach(Container::remove);
        try {
            Disk.delete(dir().data());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void end(String signal, String... names) {
        ended.addAll(List.of(names));
        signal(signal, names);
        parts(names).forEach(Part::stop);
    }

    private void signal(String signal, String... names) {
        parts(names).forEach(part -> part.signal(signal));
    }

    private List<String> started() {
        try {
            return local.started();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Part> parts(String... names) {
        return Arrays.stream(names).map(this::part).toList();
    }

    private Part part(String name) {
        // Fresh months can be years apart, so only one that is centuries away is to count as mistyped.
        Map<String, String> variables = new HashMap<>();
        if (name.startsWith("coordinator")) {
            variables.put("SHARERATE_FAR_OFF_MONTHS", "12000");
        }
        variables.putAll(environments.getOrDefault(name, Map.of()));
        return containers.containsKey(name) ? containers.get(name) : local.part(name, variables);
    }
}
