package io.sharerate.coordinator;

import io.sharerate.coordinator.access.SignInProperties;
import io.sharerate.service.ServiceConfiguration;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;

/** Serves the API and the console, plans jobs and drives their sagas. Any number can run at once. */
@SpringBootApplication
@EnableConfigurationProperties({CoordinatorProperties.class, SignInProperties.class})
@Import(ServiceConfiguration.class)
public class Coordinator {
    public static void main(String[] args) {
        SpringApplication.run(Coordinator.class, args);
    }
}
