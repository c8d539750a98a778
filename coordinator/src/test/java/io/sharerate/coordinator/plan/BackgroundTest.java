package io.sharerate.coordinator.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.service.LogContext;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

class BackgroundTest {
    @Test
    void workInTheBackgroundLogsWithItsPlannersJob() {
        Background background = new Background();

        assertThat(LogContext.getForJob(7, () -> background.start(() -> MDC.get("job")))
                        .join())
                .isEqualTo("7");
        assertThat(background.start(() -> MDC.get("job")).join()).isNull();
        background.close();
    }
}
