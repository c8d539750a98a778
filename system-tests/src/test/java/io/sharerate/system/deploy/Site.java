package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sharerate.stack.Installation;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A stack that is set up, backed up and restored with the commands of the docs, and runs with the least grants. */
final class Site {
    static final String COORDINATOR = "coordinator";
    static final String DELETE_WORKER = "delete-worker-1";
    static final String REGISTER_WORKER = "register-worker-1";
    static final String[] SERVICES = {COORDINATOR, DELETE_WORKER, REGISTER_WORKER};
    static final String PASSWORD = UUID.randomUUID().toString();

    private static final Path PROJECT = Installation.current().home();

    private final Stack stack;
    private final Path folder;
    private final Map<String, String> settings = new HashMap<>();
    private final Map<String, Map<String, String>> ownSettings = new HashMap<>();

    /** @param folder where the commands run, and the dump goes */
    Site(Stack stack, Path folder) {
        this.stack = stack;
        this.folder = folder;
    }

    Stack stack() {
        return stack;
    }

    /** A site on other servers that has this one's dump, and none of its settings. */
    Site on(Stack other) {
        return new Site(other, folder);
    }

    /** Sets a variable for every service. */
    Site with(String name, String value) {
        settings.put(name, value);
        return this;
    }

    /** Sets a variable for one of the usual services. */
    Site with(String service, String name, String value) {
        ownSettings.computeIfAbsent(service, none -> new HashMap<>()).put(name, value);
        return this;
    }

    /** All services start at once, before the workers can be granted anything. */
    void install() {
        stack.start("kafka", "mysql", "redis");
        createAccounts();
        run("sed '/^-- Once the tables exist/q' deploy/grants.sql | mysql");
        stack.launch(SERVICES);
        stack.start(COORDINATOR);
        grant();
        stack.start(SERVICES);
    }

    void backUp() {
        run("mysqldump --single-transaction --hex-blob --no-tablespaces sharerate > sharerate.sql");
    }

    /** With MySQL's own {@code mysqldump}, which must be in the given folder. */
    void backUpMySql(Path programs) {
        run(
                "mysqldump --single-transaction --set-gtid-purged=OFF --hex-blob --no-tablespaces sharerate > sharerate.sql",
                programs + ":");
    }

    /** Makes the dump that of a server with {@code lower_case_table_names=1}. */
    void lowerTableNames() throws IOException {
        Path dump = folder.resolve("sharerate.sql");
        String sql = Files.readString(dump);
        assertThat(sql).contains("console_session_ATTRIBUTES");
        Files.writeString(dump, sql.replace("console_session_ATTRIBUTES", "console_session_attributes"));
    }

    void loadDump() {
        run("mysql sharerate < sharerate.sql");
    }

    /** Redis is left for the caller to start. */
    void restore() {
        stack.start("kafka", "mysql");
        createAccounts();
        loadDump();
        grant();
        stack.start(SERVICES);
    }

    private void grant() {
        run("mysql < deploy/grants.sql");
    }

    Database reader() {
        return new Database(stack.state().databaseUrl(), "sharerate_reader", PASSWORD);
    }

    /** Gives a service its account, and some variables of its own. */
    void configure(String service, Map<String, String> own) {
        Map<String, String> variables = new HashMap<>(settings);
        variables.put("SPRING_DATASOURCE_USERNAME", "sharerate_" + service.split("-", 2)[0]);
        variables.put("SPRING_DATASOURCE_PASSWORD", PASSWORD);
        variables.putAll(own);
        stack.environment(service, variables);
    }

    private void createAccounts() {
        for (String account : List.of("coordinator", "delete", "register", "reader")) {
            stack.admin()
                    .sql("CREATE USER sharerate_" + account + " IDENTIFIED BY '" + PASSWORD + "'")
                    .update();
        }
        Stream.of(SERVICES).forEach(service -> configure(service, ownSettings.getOrDefault(service, Map.of())));
    }

    private void run(String command) {
        run(command, "");
    }

    private void run(String command, String firstOnPath) {
        try {
            assertThat(Files.readString(PROJECT.resolve("docs/configuration.md"))
                            + Files.readString(PROJECT.resolve("docs/deploying.md")))
                    .withFailMessage("The docs do not give the command: %s", command)
                    .contains(command);
            Files.writeString(
                    folder.resolve(".my.cnf"),
                    "[client]\nhost=127.0.0.1\nport=%s\nuser=root\npassword=%s\n"
                            .formatted(
                                    stack.state().port("mysql"), stack.state().databaseRootPassword()));
            if (!Files.exists(folder.resolve("deploy"))) {
                Files.createSymbolicLink(folder.resolve("deploy"), PROJECT.resolve("deploy"));
            }
            Path output = folder.resolve("output");
            ProcessBuilder shell = new ProcessBuilder("bash", "-o", "pipefail", "-c", command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile());
            shell.environment().put("HOME", folder.toString());
            shell.environment().put("PATH", firstOnPath + System.getenv("PATH"));
            Process process = shell.start();
            await(command).atMost(Api.PATIENCE).until(() -> !process.isAlive());
            assertThat(process.exitValue())
                    .as("%s: %s", command, Files.readString(output))
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
