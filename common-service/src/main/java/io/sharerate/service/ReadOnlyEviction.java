package io.sharerate.service;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.stereotype.Component;

/**
 * Renews the whole pool when one connection turns out to be read-only. After a switchover the open connections lead to
 * the old primary, and pass every check that the pool makes.
 */
@Component
class ReadOnlyEviction implements BeanPostProcessor {
    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            pool.setExceptionOverride(new SQLExceptionOverride() {
                @java.lang.Override
                public SQLExceptionOverride.Override adjudicate(SQLException failure) {
                    if (Failures.isReadOnly(failure)) {
                        pool.getHikariPoolMXBean().softEvictConnections();
                    }
                    return SQLExceptionOverride.Override.CONTINUE_EVICT;
                }
            });
        }
        return bean;
    }
}
