package io.sharerate.worker;

import io.sharerate.service.ServiceConfiguration;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Turns a service that has a {@link Work} bean into a worker. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@Import(ServiceConfiguration.class)
public class WorkerConfiguration {}
