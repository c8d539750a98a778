package io.sharerate.register;

import io.sharerate.worker.WorkerConfiguration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;

/** The service that consumes register commands. */
@SpringBootApplication
@Import(WorkerConfiguration.class)
public class RegisterWorker {
    public static void main(String[] args) throws IOException {
        Path loadFolder = Files.createTempDirectory("sharerate-load").toRealPath();
        loadFolder.toFile().deleteOnExit();
        System.setProperty("sharerate.load-folder", loadFolder.toString());
        SpringApplication.run(RegisterWorker.class, args);
    }
}
