package io.sharerate.coordinator.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.service.LogContext;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

class StatementPoolTest {
    @Test
    void workInTheBackgroundLogsWithItsPlannersJob() {
        StatementPool background = new StatementPool();

        assertThat(LogContext.getForJob(7, () -> background.start(() -> MDC.get("job")))
                        .join())
                .isEqualTo("7");
        assertThat(background.start(() -> MDC.get("job")).join()).isNull();
        background.close();
    }
}
