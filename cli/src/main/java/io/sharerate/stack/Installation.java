package io.sharerate.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the programs that a stack runs.
 *
 * @param home a clone of the repository, or an unpacked release
 */
public record Installation(Path home) {
    private static final String MYSQLD = "SHARERATE_MYSQLD";

    /** Servers are installed where an ordinary user's PATH does not look. */
    private static final String SERVER_FOLDERS = "/usr/sbin:/usr/local/sbin:/usr/local/bin:/opt/homebrew/bin";

    /** The one that the {@code sharerate} script belongs to. */
    public static Installation current() {
        return new Installation(Path.of(System.getProperty("sharerate.home", ""))
                .toAbsolutePath()
                .normalize());
    }

    public Path jar(String module) {
        return Stream.of("libexec", module + "/target")
                .map(folder -> home.resolve(folder).resolve(module + ".jar"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new StackException(module + ".jar is not built in " + home + ". Run mvn package."));
    }

    Path mysqld(Map<String, String> variables) throws IOException {
        String chosen = variables.getOrDefault(MYSQLD, System.getenv().getOrDefault(MYSQLD, ""));
        if (chosen.isEmpty()) {
            return findOrInstall("mariadb", "mariadbd", "mysqld");
        }
        return (chosen.contains("/") ? executable(Stream.of(Path.of(chosen))) : find(chosen))
                .orElseThrow(() -> new StackException("SHARERATE_MYSQLD names no executable file: " + chosen));
    }

    /** The script that belongs to this server, where there are several. */
    Path mariaDbInstaller(Path server) throws IOException {
        String name = "mariadb-install-db";
        Path real = server.toRealPath();
        return executable(Stream.of("../bin/", "../scripts/")
                        .map(folder -> real.resolveSibling(folder + name).normalize()))
                .or(() -> find(name))
                .orElseThrow(() -> new StackException("Found " + server + ", but not " + name + "."));
    }

    Path redisServer() throws IOException {
        return findOrInstall("redis", "redis-server", "valkey-server");
    }

    private Path findOrInstall(String product, String... names) throws IOException {
        if (find(names).isEmpty()) {
            Wait.forExit(new ProcessBuilder("bash", home.resolve("bin/install").toString(), product).inheritIO());
        }
        return find(names).orElseThrow(() -> new StackException(names[0] + " is not installed."));
    }

    private static Optional<Path> find(String... names) {
        String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + SERVER_FOLDERS;
        return executable(Arrays.stream(folders.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name))));
    }

    private static Optional<Path> executable(Stream<Path> candidates) {
        return candidates
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .map(Path::toAbsolutePath)
                .findFirst();
    }
}
