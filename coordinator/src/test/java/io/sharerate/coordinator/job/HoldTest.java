package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.Wording;
import io.sharerate.model.RightType;
import io.sharerate.service.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REMOVES_MANY||It removes 1,200 of the 5,000 MASTER splits that ACME has.|ACME, Master:|ACME의 저작인접권 지분 5,000건 가운데 1,200건
            REMOVES_MANY|2026-01|It lacks 1,200 of the 5,000 MASTER splits that ACME had in 2026-01.|splits of 2026-01|2026-01에는 5,000건
            CHANGES_HANDS|2026-01|ACME, MASTER: 1,200 of 5,000 tracks differ from January 2026 in who is paid, or how much.|ACME, Master:|2026년 1월과 다릅니다
            COLUMN_EMPTIED|holder_name|It leaves holder_name empty, which ACME filled before.|“Holder name”|권리자명 열이
            SUPERSEDED|1234|This file has already been applied to this month. Applying it again may take back what job 1234 has changed since.|job 1234|작업 1234에서
            """)
    void aHoldNamesConstantsInTheApiAndLabelsOnTheScreen(
            Hold.Cause cause, String detail, String api, String english, String korean) {
        Hold hold = new Hold(cause, "ACME", RightType.MASTER, 1200, 5000, detail, List.of());

        assertThat(Wording.API.say(hold)).isEqualTo(api);
        assertThat(Language.EN.say(hold)).contains(english);
        assertThat(Language.KO.say(hold)).contains(korean);
    }

    @Test
    void theEnglishThatTheFirstReleaseStoredWithAHoldIsPassedOver() {
        String stored = """
                {"cause":"INACTIVE_PARTNER","partner":"ACME","rightType":null,"count":0,"total":0,"detail":null,
                 "message":"ACME is not an active partner."}""";

        assertThat(Json.read(stored, Hold.class)).isEqualTo(Hold.of(Hold.Cause.INACTIVE_PARTNER, "ACME", null));
    }
}
