package io.sharerate.coordinator.access;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.request.Language;
import io.sharerate.service.Json;
import java.time.YearMonth;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class AuditDetailTest {
    @Test
    void storedFactsAreSaidInEitherLanguageAndAUsersTextStaysAsItIs() {
        AuditDetail written = new AuditDetail()
                .with("kind", "UPLOAD")
                .with("revision", 1234)
                .with("overClaims", 2)
                .with("force", true)
                .with("review", false)
                .with("note", "ADMIN {0} o'clock")
                .with("withoutWords", 1);
        AuditDetail read = new AuditDetail(Json.read(written.json(), ObjectNode.class));

        assertThat(read.say(Language.EN))
                .isEqualTo("Upload; revision 1234; 2 claims over 100; approved in advance; note: ADMIN {0} o'clock");
        assertThat(read.say(Language.KO)).isEqualTo("업로드; 리비전 1234; 100% 초과 2건; 미리 승인; 메모: ADMIN {0} o'clock");
    }

    @Test
    void aChangeNamesOnlyWhatChanged() {
        AuditDetail detail = new AuditDetail()
                .withChanges(new Settings(256, true, -1, -1, 24), new Settings(256, false, -1, -1, 24));

        assertThat(detail.text()).isEqualTo("separateApprover: true → false");
        assertThat(detail.say(Language.KO)).contains("→").doesNotContainPattern("[A-Za-z]");
    }

    @Test
    void anEntryIsAboutBothMonthsAndBothPartnersOfAMove() {
        AuditDetail detail = new AuditDetail()
                .with("month", YearMonth.of(2026, 2))
                .with("fromMonth", YearMonth.of(2026, 1))
                .with("partner", "B")
                .withChanges(Map.of("partner", "A"), Map.of("partner", "B"));

        assertThat(detail.months()).containsExactly("2026-02", "2026-01");
        assertThat(detail.partners()).containsExactlyInAnyOrder("A", "B");
    }
}
