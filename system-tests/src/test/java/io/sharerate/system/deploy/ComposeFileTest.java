package io.sharerate.system.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.stack.Installation;
import io.sharerate.system.harness.Stack;
import org.junit.jupiter.api.Test;

class ComposeFileTest {
    @Test
    void itNamesTheKafkaVersionThatTheTestsRun() {
        assertThat(Installation.current().home().resolve("docker-compose.yml"))
                .content()
                .contains("image: " + Stack.kafkaImage() + "\n");
    }
}
