package io.sharerate.system.console;

import io.sharerate.stack.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The console's routes, as its source has them. */
final class MappedRoutes {
    private static final Pattern MAPPING = Pattern.compile("@(Get|Post)Mapping\\(\"([^\"]+)\"\\)");

    private MappedRoutes() {}

    /** Such as {@code GET /jobs/{id}}. */
    static List<String> all() throws IOException {
        List<String> mapped = new ArrayList<>();
        try (Stream<Path> files = Files.walk(
                Installation.current().home().resolve("coordinator/src/main/java/io/sharerate/coordinator/web"))) {
            for (Path file : files.filter(path ->
                            Files.isRegularFile(path) && !path.getParent().endsWith("api"))
                    .toList()) {
                MAPPING.matcher(Files.readString(file))
                        .results()
                        .forEach(found -> mapped.add(found.group(1).toUpperCase(Locale.ROOT) + " " + found.group(2)));
            }
        }
        return mapped;
    }
}
