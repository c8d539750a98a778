package io.sharerate.stack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Supplier;

/** What a stack chooses once and keeps: ports, passwords and the number of workers. */
public final class StackState {
    public static final String DATABASE = "sharerate";
    public static final String DATABASE_USER = "sharerate";

    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path file;

    StackState(StackDir dir) {
        file = dir.state();
    }

    public int port(String name) {
        return Integer.parseInt(get("port." + name, () -> {
            Collection<String> taken = Disk.read(file).values();
            return String.valueOf(Ports.pick(port -> !taken.contains(String.valueOf(port))));
        }));
    }

    public String url(String service) {
        return "http://" + address(service);
    }

    public String address(String part) {
        return Ports.LOOPBACK + ":" + port(part);
    }

    public String databaseUrl() {
        return "jdbc:mysql://" + address(LocalStack.MYSQL) + "/" + DATABASE;
    }

    public String databasePassword() {
        return secret("database");
    }

    public String databaseRootPassword() {
        return secret("database-root");
    }

    public String redisPassword() {
        return secret("redis");
    }

    public String token() {
        return secret("token");
    }

    public int workers() {
        return Integer.parseInt(get("workers", () -> "1"));
    }

    public void setWorkers(int workers) {
        put("workers", String.valueOf(workers));
    }

    void setPort(String name, int port) {
        put("port." + name, String.valueOf(port));
    }

    private String secret(String name) {
        return get("secret." + name, () -> {
            byte[] bytes = new byte[24];
            RANDOM.nextBytes(bytes);
            return HexFormat.of().formatHex(bytes);
        });
    }

    private synchronized String get(String name, Supplier<String> choose) {
        String value = Disk.read(file).get(name);
        return value != null ? value : put(name, choose.get());
    }

    private synchronized String put(String name, String value) {
        Map<String, String> values = Disk.read(file);
        values.put(name, value);
        try {
            Disk.write(file, values);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return value;
    }
}
