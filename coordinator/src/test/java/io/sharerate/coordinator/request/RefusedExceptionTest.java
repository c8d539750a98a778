package io.sharerate.coordinator.request;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RefusedExceptionTest {
    /** A refusal keeps its numbers as text, which a pattern such as {@code choice} cannot format. */
    @Test
    void everyRefusalCanBeSaidWithNumbersForArguments() {
        List<Wording> wordings =
                List.of(Wording.API, Wording.onScreen(Locale.ENGLISH), Wording.onScreen(Locale.KOREAN));
        for (ErrorCode code : ErrorCode.values()) {
            for (Wording wording : wordings) {
                assertThat(wording.say(new RefusedException(code, 1, 2, 3, 4, 5, 6)))
                        .as(code.name())
                        .doesNotContainPattern("\\{\\d");
            }
        }
    }
}
