package io.sharerate.stack;

import io.sharerate.model.DatabaseVersion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** MariaDB or MySQL, whichever is installed or {@code SHARERATE_MYSQLD} names. */
final class MySqlServer extends Daemon {
    private static final char HANDSHAKE = 10;

    /** The server runs this before it accepts a connection, so no account is ever open without a password. */
    private static final String ACCOUNTS = """
            ALTER USER 'root'@'localhost' IDENTIFIED BY '%1$s';
            CREATE USER IF NOT EXISTS 'root'@'127.0.0.1' IDENTIFIED BY '%1$s';
            GRANT ALL ON *.* TO 'root'@'127.0.0.1' WITH GRANT OPTION;
            CREATE DATABASE IF NOT EXISTS %2$s;
            CREATE USER IF NOT EXISTS '%3$s'@'127.0.0.1' IDENTIFIED BY '%4$s';
            GRANT ALL ON %2$s.* TO '%3$s'@'127.0.0.1';
            """;

    private final Installation installation;
    private final Tuning tuning;
    private final Map<String, String> variables;

    MySqlServer(StackDir dir, Installation installation, Tuning tuning, Map<String, String> variables) {
        super(LocalStack.MYSQL, dir);
        this.installation = installation;
        this.tuning = tuning;
        this.variables = variables;
    }

    @Override
    List<String> command() throws IOException {
        Path server = installation.mysqld(variables);
        String version = version(server);
        DatabaseVersion.objection(version).ifPresent(objection -> {
            throw new StackException(server + ": " + objection + " SHARERATE_MYSQLD names another server to use.");
        });
        boolean mariaDb = version.contains("-MariaDB");
        Path data = dir.data().resolve("mysql");
        if (!Files.exists(data)) {
            initialize(server, mariaDb, data);
        } else if (Files.exists(data.resolve("mysql.ibd")) == mariaDb) {
            throw new StackException("The data in " + data + " was written by " + (mariaDb ? "MySQL" : "MariaDB")
                    + ", which " + server + " is not. Name the right server in SHARERATE_MYSQLD.");
        }
        Files.deleteIfExists(data.resolve("mysql.sock.lock"));
        Path accounts = Disk.write(
                dir.conf("mysql.sql"),
                ACCOUNTS.formatted(
                        state.databaseRootPassword(),
                        StackState.DATABASE,
                        StackState.DATABASE_USER,
                        state.databasePassword()));
        List<String> command = new ArrayList<>(List.of(
                server.toString(),
                "--no-defaults",
                "--tmpdir=" + tmp(),
                "--datadir=" + data,
                "--init-file=" + accounts,
                "--socket=mysql.sock", // Relative to the data, since a socket's path is limited to about 100 bytes.
                "--bind-address=" + Ports.LOOPBACK,
                "--port=" + port(),
                "--skip-name-resolve",
                "--skip-log-bin",
                "--max-connections=1000",
                "--character-set-server=utf8mb4",
                "--innodb-flush-log-at-trx-commit=1",
                "--innodb-buffer-pool-size=" + tuning.bufferPool() + "M",
                (mariaDb ? "--innodb-log-file-size=" : "--innodb-redo-log-capacity=") + tuning.redoLog() + "M"));
        if (!mariaDb) {
            command.add("--mysqlx=OFF");
        }
        return asUser(command);
    }

    /** Builds the data elsewhere first, so that an interrupted start leaves no half of it. */
    private void initialize(Path server, boolean mariaDb, Path data) throws IOException {
        Path draft = data.resolveSibling("mysql.new");
        Disk.delete(draft);
        String datadir = "--datadir=" + draft;
        if (mariaDb) {
            run(List.of(
                    installation.mariaDbInstaller(server).toString(),
                    "--no-defaults",
                    datadir,
                    "--force",
                    "--skip-test-db",
                    "--auth-root-authentication-method=socket",
                    "--auth-root-socket-user=root",
                    "--innodb-flush-log-at-trx-commit=0",
                    "--innodb-log-file-size=" + tuning.redoLog() + "M"));
        } else {
            run(asUser(List.of(server.toString(), "--no-defaults", "--initialize-insecure", datadir)));
        }
        Files.move(draft, data);
    }

    /** The server refuses to run as root unless told to. */
    private static List<String> asUser(List<String> command) {
        return "root".equals(System.getProperty("user.name"))
                ? Stream.concat(command.stream(), Stream.of("--user=root")).toList()
                : command;
    }

    private static String version(Path server) throws IOException {
        Process version = new ProcessBuilder(server.toString(), "--no-defaults", "--version")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (InputStream output = version.getInputStream()) {
            return new String(output.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }

    @Override
    public boolean isReady() {
        String greeting = Ports.ask(port(), "", 5);
        return greeting.length() == 5 && greeting.charAt(4) == HANDSHAKE;
    }
}
