package io.sharerate.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Where a stack keeps its files. */
public record StackDir(Path root) {
    /** The stack in a folder, which is created if need be. */
    public static StackDir create(Path folder) throws IOException {
        Path root = Disk.createFolder(folder).toRealPath();
        if (root.toString().contains(":")) {
            throw new StackException("MySQL and Java cannot work in a path with a colon: " + root);
        }
        return new StackDir(root);
    }

    /** Whether a stack was ever started in the folder. */
    public static boolean exists(Path folder) {
        return Files.exists(new StackDir(folder).state());
    }

    public Path env() {
        return root.resolve("env");
    }

    /** The variables in {@link #env()}. */
    public Map<String, String> readEnv() {
        return Disk.read(env());
    }

    public Path log(String part) {
        return root.resolve("logs/" + part + ".log");
    }

    public Path pid(String part) {
        return run().resolve(part + ".pid");
    }

    public Path data() {
        return root.resolve("data");
    }

    Path run() {
        return root.resolve("run");
    }

    Path state() {
        return root.resolve("stack.state");
    }

    Path conf(String file) {
        return root.resolve("conf").resolve(file);
    }

    /** A part's scratch folder, emptied at each start. */
    Path tmp(String part) {
        return root.resolve("tmp").resolve(part);
    }
}
