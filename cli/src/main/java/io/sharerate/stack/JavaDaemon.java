package io.sharerate.stack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A part that runs one of the project's jars. */
abstract class JavaDaemon extends Daemon {
    /** For a process that mostly waits: it starts sooner and leaves the processors to the others. */
    static final List<String> LIGHT = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private final Programs programs;
    private final String module;

    JavaDaemon(String name, StackDir dir, Programs programs, String module) {
        super(name, dir);
        this.programs = programs;
        this.module = module;
    }

    List<String> java(List<String> options, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Djava.io.tmpdir=" + tmp());
        command.add("-XX:+ExitOnOutOfMemoryError");
        command.addAll(options);
        command.addAll(List.of("-jar", programs.copyOf(module).toString()));
        command.addAll(List.of(arguments));
        return command;
    }
}
