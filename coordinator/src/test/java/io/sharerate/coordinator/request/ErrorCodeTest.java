package io.sharerate.coordinator.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;

class ErrorCodeTest {
    @Test
    void everyCodeAndNoOtherHasASentenceInEachLanguage() {
        for (Language language : Language.values()) {
            ResourceBundle sentences = ResourceBundle.getBundle("errors", language.locale());
            assertThat(sentences.getLocale()).isEqualTo(language.locale());
            assertThat(Collections.list(sentences.getKeys()))
                    .filteredOn(key -> key.startsWith("error."))
                    .containsExactlyInAnyOrderElementsOf(Arrays.stream(ErrorCode.values())
                            .map(code -> "error." + code)
                            .toList());
        }
        for (ErrorCode code : ErrorCode.values()) {
            RefusedException refusal = new RefusedException(code, "a", "b", "c");
            assertThat(Language.EN.say(refusal)).doesNotContain("{", "''");
            assertThat(Language.KO.say(refusal)).doesNotContain("{").containsPattern("[가-힣]");
        }
    }

    @Test
    void argumentsAreShownAsTheyAre() {
        assertThat(new RefusedException(ErrorCode.NO_SUCH_JOB, 12345L)).hasMessage("There is no job 12345.");
        assertThat(new RefusedException(ErrorCode.NO_SUCH_USER, "o'{0}")).hasMessage("There is no user o'{0}.");
        assertThat(new RefusedException(ErrorCode.INTERNAL)).hasMessageContaining("coordinator's log");
    }

    @Test
    void anArgumentWithWordsOfItsOwnIsInTheSameLanguage() {
        assertThatThrownBy(() -> UserText.required("partnerCode", " ", 10))
                .hasMessage("A code is required.")
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(Language.KO.say(refusal)).endsWith(": 코드"));
    }
}
