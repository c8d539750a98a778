package io.sharerate.coordinator.request;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.sharerate.model.ReadOption;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingWordsTest {

    @Test
    void everyChoiceCanBeTypedAsAnyScreenShowsIt() {
        for (ReadOption option : ReadOption.values()) {
            String from = option.isRepeatable() ? "C=" : "";
            for (String choice : ReadSettings.choices(option)) {
                ReadSettings wanted = ReadSettings.of(given(option.parameter(), from + choice));
                assertThat(parse(option.parameter(), from + choice)).isEqualTo(wanted);
                assertThat(Language.values())
                        .allSatisfy(language -> assertThat(
                                        parse(option.parameter(), from + ReadingWords.choice(language, option, choice)))
                                .isEqualTo(wanted));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            column|C=지분율|C=share
            column|지분율=권리자코드|지분율=holder
            column|a=b = 읽지 않음|a=b=ignore
            right|음원=저작인접권|음원=MASTER
            right|인접권|MASTER
            shareUnit|소수|fraction
            only|구분=저작권|구분=저작권
            sheet|지분율|지분율
            """)
    void onlyTheChoiceIsTranslatedAndNeverAUsersOwnText(String name, String typed, String meant) {
        assertThat(parse(name, typed)).isEqualTo(ReadSettings.of(given(name, meant)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            column|C=요율|column must be one of partner, track_id,|Columns must be one of Partner, Track ID,|“열 지정”에 쓸 수 없는 값입니다: "요율". 다음 가운데 하나를 적어 주세요: 파트너, 곡코드,
            right|음원=기타|right must be one of ALL, COPYRIGHT,|Spellings of rights must be one of All rights, Copyright,|권리구분 없음, 저작권,
            column|지분율|column is written as FROM=TO, not "지분율".|such as C=Share|예: C=지분율
            skip|해지|skip is written as HEADER=VALUE, not "해지".|“Leave out these rows”|“이 행은 제외하기”
            shareUnit|half|shareUnit must be one of percent, fraction, of200, not "half".|Unit of shares must be|“지분율 단위”
            encoding|한글|encoding must name a character set|“Encoding” must name|알 수 없는 인코딩입니다: "한글"
            """)
    void aRefusalNamesTheParameterInTheApiAndTheFieldOnTheScreen(
            String name, String typed, String api, String english, String korean) {
        assertThatExceptionOfType(RefusedException.class)
                .isThrownBy(() -> parse(name, typed))
                .withMessageStartingWith(api)
                .satisfies(refusal -> {
                    assertThat(Language.EN.say(refusal)).contains(english);
                    assertThat(Language.KO.say(refusal)).contains(korean).doesNotContain(name);
                });
    }

    private static ReadSettings parse(String name, String value) {
        return ReadingWords.parse(given(name, value));
    }

    private static List<ReadParameter> given(String name, String value) {
        return List.of(new ReadParameter(name, value));
    }
}
