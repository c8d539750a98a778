package io.sharerate.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows which servers are too old for the schema. */
public final class DatabaseVersion {
    /** MariaDB may put 5.5.5 first, for the sake of old clients. */
    private static final Pattern VERSION = Pattern.compile("(?:^|Ver )(?:5\\.5\\.5-)?(\\d+)\\.(\\d+)\\.\\d+");

    private DatabaseVersion() {}

    /**
     * What is wrong with a server, and what to do about it.
     *
     * @param version its {@code @@version}, or what its {@code --version} prints
     */
    public static Optional<String> objection(String version) {
        Matcher found = VERSION.matcher(version);
        if (!found.find()) {
            return Optional.empty();
        }
        boolean mariaDb = version.contains("-MariaDB");
        int major = Integer.parseInt(found.group(1));
        int minor = Integer.parseInt(found.group(2));
        // The schema needs RANDOM_BYTES, which came to MariaDB in 10.10, and the saga MySQL 8's SKIP LOCKED.
        if (mariaDb ? major > 10 || (major == 10 && minor >= 10) : major >= 8) {
            return Optional.empty();
        }
        return Optional.of((mariaDb ? "MariaDB " : "MySQL ") + major + "." + minor
                + " is too old. Use MariaDB 10.11 or later (https://mariadb.org/download has packages for older"
                + " systems, such as Ubuntu 22.04), or MySQL 8.4 (https://dev.mysql.com/downloads).");
    }
}
