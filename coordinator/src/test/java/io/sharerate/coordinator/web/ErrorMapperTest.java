package io.sharerate.coordinator.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.request.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ErrorMapperTest {
    private static final Set<String> NEVER_SEEN_IN_THE_API = Set.of(
            "sso-refused",
            "token-issued-already",
            "stale-form",
            "wrong-sign-in",
            "wrong-token",
            "passwords-differ",
            "partner-exists",
            "client-left");

    @Test
    void everyProblemTypeHasTheStatusThatTheManualGivesIt() throws IOException {
        List<String> manual = Files.readAllLines(Path.of("../docs/api.md"));
        for (ErrorCode code : ErrorCode.values()) {
            if (!NEVER_SEEN_IN_THE_API.contains(code.type())) {
                String row = "\\|[ 0-9,]*" + ErrorMapper.statusOf(code) + "[ 0-9,]*\\|[^|]*`" + code.type() + "`.*";
                assertThat(manual).as(code.name()).anyMatch(line -> line.matches(row));
            }
        }
    }
}
