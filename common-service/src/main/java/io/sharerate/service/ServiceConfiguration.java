package io.sharerate.service;

import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.util.backoff.FixedBackOff;

/** What every service imports. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@EnableScheduling
public class ServiceConfiguration {
    @Bean
    JdbcTransactionManager transactionManager(DataSource dataSource) {
        return new SilentClientTransactions(dataSource);
    }

    /** A listener throws only when a server is away, so its messages are tried until that server is back. */
    @Bean
    DefaultErrorHandler retryUntilServersAreBack() {
        return new DefaultErrorHandler(new FixedBackOff(1000, FixedBackOff.UNLIMITED_ATTEMPTS));
    }
}
