package io.sharerate.coordinator.request;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureReasonTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            The upload has 1 error.|파일에 오류가 1건 있습니다.
            The upload has 12,345 errors.|파일에 오류가 12,345건 있습니다.
            2026-03 was closed before the job's turn came.|차례가 오기 전에 2026-03 정산월이 마감
            2026-03 was closed meanwhile. Restart the job once it is reopened, or abandon it.|진행하는 동안 2026-03 정산월이 마감
            A coordinator died during the last of 5 attempts to plan the job.|검증을 5번 시도했지만
            Chunk 1200 of Big Music failed 5 times: Its worker died during the last of 5 attempts|Big Music 파트너의 1200번 청크가 5번 실패했습니다. 5번 시도했지만
            The finished chunks add up to JobContext[chunks=1], but the plan says JobContext[chunks=2]|기록한 건수가 예정된 건수와 달라
            Job 1234 has since changed splits that job 7 changed. Undo that first, or restore a revision.|작업 7에서 바꾼 지분을 그 뒤에 작업 1234에서
            Revision 2 of 2026-03 was purged.|2026-03의 2번 리비전은
            rates.xlsx was purged.|삭제된 파일입니다: rates.xlsx
            """)
    void whatTheFirstReleaseStoredIsSaidInKoreanAndStaysTheSameInTheApi(String stored, String korean) {
        FailureReason reason = FailureReason.read(stored);

        assertThat(Language.KO.say(reason)).contains(korean);
        assertThat(reason.technicalDetail()).isNull();
        assertThat(Wording.API.say(reason)).isEqualTo(stored);
    }

    @Test
    void aDatabasesOwnTextIsADetailBeneathASentence() {
        String text = "Duplicate entry '{0}' for key 'PRIMARY'\nin line 2";
        FailureReason now = FailureReason.of(FailureCode.CHUNK_DEAD, "3", "ACME", 5)
                .becauseOf(FailureReason.technical(new IllegalStateException(new SQLException(text))));
        String earlier = "Chunk 3 of ACME failed 5 times: " + text;

        assertThat(List.of(FailureReason.write(now), earlier)).allSatisfy(stored -> {
            FailureReason reason = FailureReason.read(stored);
            assertThat(Language.KO.say(reason))
                    .startsWith("ACME 파트너의 3번 청크가 5번 실패했습니다. 서버에서 오류가")
                    .doesNotContain("Duplicate");
            assertThat(reason.technicalDetail()).isEqualTo(text);
            assertThat(Wording.API.say(reason)).isEqualTo(earlier);
        });
    }

    @Test
    void aRefusalThatRejectsAJobIsStoredAsItsCode() {
        RefusedException refusal = new RefusedException(ErrorCode.TOO_MANY_EARLIER_HOLDERS, "T1", "ACME", 1000);
        FailureReason stored = FailureReason.read(FailureReason.write(FailureReason.of(refusal)));

        assertThat(Language.KO.say(stored)).isEqualTo(Language.KO.say(refusal));
        assertThat(Wording.API.say(stored)).isEqualTo(refusal.getMessage());
    }
}
