package io.sharerate.system.deploy;

import io.sharerate.stack.LocalStack;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;

/** Runs a stack's MariaDB with further options. */
final class MariaDb {
    private MariaDb() {}

    /** Not where the servers are containers, or another server was asked for. */
    static boolean isUsedBy(Stack stack) {
        return !stack.hasContainers() && System.getenv("SHARERATE_MYSQLD") == null;
    }

    static void addOptions(Stack stack, Path script, String options) throws IOException {
        Files.writeString(script, """
                #!/bin/sh
                PATH=$PATH:/usr/sbin:/usr/local/sbin:/usr/local/bin:/opt/homebrew/bin
                exec mariadbd "$@" %s
                """.formatted(options));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        stack.environment(LocalStack.MYSQL, Map.of("SHARERATE_MYSQLD", script.toString()));
    }
}
