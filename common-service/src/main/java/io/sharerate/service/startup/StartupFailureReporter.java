package io.sharerate.service.startup;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.core.NestedExceptionUtils;

/** Logs a {@link StartupFailure} as its message alone, in place of a stack trace. */
class StartupFailureReporter implements SpringBootExceptionReporter {
    private static final Logger LOG = LoggerFactory.getLogger(StartupFailureReporter.class);

    @Override
    public boolean reportException(Throwable failure) {
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof StartupFailure cause) {
            LOG.error("Cannot start. {}", cause.getMessage());
            return true;
        }
        return false;
    }
}
