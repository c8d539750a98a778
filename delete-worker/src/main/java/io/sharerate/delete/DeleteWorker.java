package io.sharerate.delete;

import io.sharerate.worker.WorkerConfiguration;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;

/** The service that consumes delete commands. */
@SpringBootApplication
@Import(WorkerConfiguration.class)
public class DeleteWorker {
    public static void main(String[] args) {
        SpringApplication.run(DeleteWorker.class, args);
    }
}
