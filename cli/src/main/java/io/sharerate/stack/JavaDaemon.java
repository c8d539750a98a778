package io.sharerate.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A part that runs one of the project's jars. */
abstract class JavaDaemon extends Daemon {
    /** For a process that mostly waits: it starts sooner and leaves the processors to the others. */
    static final List<String> LIGHT = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private static final String ARCHIVE = "classes.jsa";

    private final Programs programs;
    private final String module;
    private boolean recording;

    JavaDaemon(String name, StackDir dir, Programs programs, String module) {
        super(name, dir);
        this.programs = programs;
        this.module = module;
    }

    /** Unless that is done for this build, runs the program once to archive its classes, and leaves it stopped. */
    void archiveClasses() throws IOException {
        if (Files.exists(archive())) {
            return;
        }
        stop();
        recording = true;
        start();
        recording = false;
        awaitReady();
        stop();
        if (Files.exists(tmp().resolve(ARCHIVE))) {
            Files.move(tmp().resolve(ARCHIVE), archive());
        }
    }

    private Path archive() throws IOException {
        return programs.copyOf(module).resolveSibling(ARCHIVE);
    }

    List<String> java(List<String> options, String... arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Djava.io.tmpdir=" + tmp());
        command.add("-XX:+ExitOnOutOfMemoryError");
        command.addAll(options);
        if (recording) {
            command.add("-XX:ArchiveClassesAtExit=" + tmp().resolve(ARCHIVE));
        } else if (Files.exists(archive())) {
            // The JVM checks the archive's checksum and its jars, and does without it if either is wrong.
            command.addAll(List.of("-XX:SharedArchiveFile=" + archive(), "-XX:+VerifySharedSpaces"));
        }
        command.addAll(List.of("-jar", programs.copyOf(module).toString()));
        command.addAll(List.of(arguments));
        return command;
    }
}
