package io.sharerate.worker;

import io.sharerate.service.ServiceConfiguration;
import io.sharerate.service.startup.DatabaseCheck;
import io.sharerate.service.startup.KafkaCheck;
import java.util.Set;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Turns a service that has a {@link ChunkHandler} bean into a worker. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@Import(ServiceConfiguration.class)
public class WorkerConfiguration {
    /** Runs last before the listener starts, so that the worker loads while a coordinator prepares the servers. */
    @Bean
    SmartInitializingSingleton awaitCoordinator(DatabaseCheck database, KafkaCheck kafka, CommandListener listener) {
        return () -> {
            database.awaitSchema();
            kafka.awaitTopics(Set.of(listener.topic()));
        };
    }
}
