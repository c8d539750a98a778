package io.sharerate.stack;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** Private copies of the project's jars. A JVM reads its jars for as long as it runs, and a build would rewrite them. */
public record Programs(Installation installation, Path folder) {
    /** The module's jar as it is built now, in a folder that never changes. */
    Path copyOf(String module) throws IOException {
        Path jar = installation.jar(module);
        List<String> files = filesOf(jar);
        Path copy = folder.resolve(module + "-" + fingerprint(jar, files));
        if (!Files.exists(copy)) {
            Path draft = Files.createTempDirectory(Disk.createFolder(folder), "draft");
            Disk.createFolder(draft.resolve("lib"));
            for (String file : files) {
                Files.copy(jar.resolveSibling(file), draft.resolve(file), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.move(draft, copy);
        }
        return copy.resolve(module + ".jar");
    }

    /** Deletes the copies of earlier builds. Nothing may be running from them. */
    void prune() throws IOException {
        Set<Path> current = new HashSet<>();
        for (String module : List.of("broker", "coordinator", "delete-worker", "register-worker")) {
            current.add(copyOf(module).getParent());
        }
        for (Path copy : Disk.list(folder)) {
            if (!current.contains(copy)) {
                Disk.delete(copy);
            }
        }
    }

    private static List<String> filesOf(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            String classPath = file.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            return List.of((jar.getFileName() + " " + classPath).split(" "));
        }
    }

    private static String fingerprint(Path jar, List<String> files) throws IOException {
        StringBuilder facts = new StringBuilder(Runtime.version().toString());
        for (String name : files) {
            Path file = jar.resolveSibling(name);
            facts.append(name).append(Files.size(file)).append(Files.getLastModifiedTime(file));
        }
        return UUID.nameUUIDFromBytes(facts.toString().getBytes(StandardCharsets.UTF_8))
                .toString()
                .substring(0, 13);
    }
}
