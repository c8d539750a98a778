package io.sharerate.stack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A part that is a background process of this machine, known by its pid file. Its command must have its scratch folder
 * as the end of an argument: that tells it from a zombie, and from a stranger that was given the same pid.
 */
abstract class Daemon implements Part {
    private static final Duration START_LIMIT = Duration.ofMinutes(5);
    static final Duration STOP_LIMIT = Duration.ofMinutes(2);

    /** Variables of the user's that would point a part at other servers, or change how it runs. */
    private static final String NOT_INHERITED =
            "(?i)(SHARERATE|SPRING|SERVER|MANAGEMENT|LOGGING|MYSQL)[_.].*|DEBUG|TRACE";

    /** Takes the process out of the terminal's reach, so that it survives Ctrl-C and the end of the session. */
    private static final String DETACH = """
            pidfile=$1; shift
            if command -v setsid >/dev/null; then detach=setsid; else set -m; detach=nohup; fi
            $detach "$@" </dev/null &
            echo $! >"$pidfile"
            """;

    final StackDir dir;
    final StackState state;
    private final String name;

    Daemon(String name, StackDir dir) {
        this.name = name;
        this.dir = dir;
        this.state = new StackState(dir);
    }

    /** Prepares what the process needs, and returns its command line, which must hold no secret. */
    abstract List<String> command() throws IOException;

    Map<String, String> environment() {
        return Map.of();
    }

    @Override
    public String name() {
        return name;
    }

    int port() {
        return state.port(name);
    }

    /** Every port that it listens on. */
    List<Integer> ports() {
        return List.of(port());
    }

    void requireFreePorts() {
        ports().forEach(port -> Ports.requireFree(port, name));
    }

    /** Whether its address now leads to another program. */
    boolean isDisplaced() {
        return !isRunning() && !Ports.isFree(port());
    }

    Path tmp() {
        return dir.tmp(name);
    }

    @Override
    public boolean isRunning() {
        return process().isPresent();
    }

    @Override
    public void start() {
        requireFreePorts();
        try {
            Disk.delete(tmp());
            for (Path folder : List.of(tmp(), dir.run(), dir.data(), dir.root().resolve("logs"))) {
                Disk.createFolder(folder);
            }
            List<String> command = new ArrayList<>(List.of("bash", "-c", DETACH, "sharerate", "" + dir.pid(name)));
            command.addAll(command());
            run(command);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command to its end, with the part's environment and log. */
    void run(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(dir.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(dir.log(name).toFile()));
        builder.environment().keySet().removeIf(variable -> variable.matches(NOT_INHERITED));
        builder.environment().put("TMPDIR", tmp().toString());
        builder.environment().putAll(environment());
        if (Wait.forExit(builder) != 0) {
            throw failure("could not be prepared");
        }
    }

    @Override
    public void awaitReady() {
        boolean ready = Wait.until(START_LIMIT, () -> {
            // A process shows no arguments for an instant while it replaces its program, so look more than once.
            if (!Wait.until(Duration.ofMillis(500), this::isRunning)) {
                // Another program may have taken a port since it was found free.
                requireFreePorts();
                throw failure("failed to start");
            }
            return isReady();
        });
        if (!ready) {
            throw failure("is running, but was not ready after " + START_LIMIT.toMinutes() + " minutes");
        }
    }

    @Override
    public void signal(String signal) {
        Optional<ProcessHandle> process = process();
        try {
            if (process.isPresent()) {
                Wait.forExit(new ProcessBuilder(
                        "sh",
                        "-c",
                        "kill -s \"$0\" \"$1\"",
                        signal,
                        "" + process.get().pid()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void stop() {
        signal("TERM");
        signal("CONT"); // A frozen process acts on no other signal.
        if (!Wait.until(STOP_LIMIT, () -> !isRunning())) {
            signal("KILL");
            if (!Wait.until(STOP_LIMIT, () -> !isRunning())) {
                throw failure("will not stop");
            }
        }
        try {
            Files.deleteIfExists(dir.pid(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<ProcessHandle> process() {
        try {
            return ProcessHandle.of(
                            Long.parseLong(Files.readString(dir.pid(name)).strip()))
                    .filter(process -> process.info().arguments().stream()
                            .flatMap(Arrays::stream)
                            .anyMatch(argument -> argument.endsWith(tmp().toString())));
        } catch (IOException | NumberFormatException noPid) {
            return Optional.empty();
        }
    }

    private StackException failure(String what) {
        return new StackException(name + " " + what + ". Its log is " + dir.log(name));
    }
}
