package io.sharerate.system.console;

import io.sharerate.stack.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The console's routes and the templates that they answer with, as its source has them. */
final class MappedRoutes {
    private static final Pattern MAPPING = Pattern.compile("@(Get|Post)Mapping\\(\"([^\"]+)\"\\)");
    private static final Pattern GET_METHOD = Pattern.compile("(?s)@GetMapping\\(\"([^\"]+)\"\\)(.*?)\n {4}}\n");
    private static final Path MAIN = Installation.current().home().resolve("coordinator/src/main");

    private MappedRoutes() {}

    /** Such as {@code GET /jobs/{id}}. */
    static List<String> all() throws IOException {
        return MAPPING.matcher(source())
                .results()
                .map(found -> found.group(1).toUpperCase(Locale.ROOT) + " " + found.group(2))
                .toList();
    }

    /** Such as {@code job/list}. The other templates are parts of these. */
    static List<String> templates() throws IOException {
        return templatesIn(source());
    }

    /** From each GET route whose method names just one template, to that. */
    static Map<String, String> soleTemplates() throws IOException {
        Map<String, String> sole = new HashMap<>();
        for (MatchResult method : GET_METHOD.matcher(source()).results().toList()) {
            List<String> named = templatesIn(method.group(2));
            if (named.size() == 1) {
                sole.put(method.group(1), named.get(0));
            }
        }
        return sole;
    }

    private static List<String> templatesIn(String source) throws IOException {
        Path folder = MAIN.resolve("jte");
        return files(folder).stream()
                .map(file -> folder.relativize(file).toString().replaceFirst("\\.jte$", ""))
                .filter(name -> source.contains('"' + name + '"'))
                .toList();
    }

    private static String source() throws IOException {
        StringBuilder source = new StringBuilder();
        for (Path file : files(MAIN.resolve("java/io/sharerate/coordinator/web"))) {
            if (!file.getParent().endsWith("api")) {
                source.append(Files.readString(file));
            }
        }
        return source.toString();
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
