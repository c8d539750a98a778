package io.sharerate.coordinator.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.request.Language;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirstReleaseDetailTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sign-in.refused|with a password|비밀번호 사용
            token.issue|token 1234 (야간 (배치))|토큰 1234; 용도 “야간 (배치)”
            user.create|operator, with a password|운영자; 비밀번호 지정
            user.change|viewer → admin (inactive)|사용: 예 → 아니요; 역할: 조회자 → 관리자
            password.set-for-other|kim knows it, and so can act as lee|kim 사용자가 비밀번호를 알고 있어 이 사용자로 로그인할 수 있음
            month.close|revision 0, despite no rates, 2 missing partners, 1 claim over 100: 정산: 1차|리비전 0; 지분율 없음; 미제출 파트너 2곳; 100% 초과 1건; 사유: 정산: 1차
            month.reopen|revision 12: 누락|리비전 12; 사유: 누락
            rates.export|revision 1, partner 한울, as .csv|리비전 1; 파트너 한울; .csv 형식
            job.stop|2026-03, was RUNNING|2026-03; 이전 상태: 진행 중
            job.submit|UPLOAD 2026-01 {"review":false,"force":true,"restartable":true,"chunkRows":null,"note":null,"source":{"scope":"TRACKS","settings":null,"saveLayout":false}}|업로드; 2026-01; 파일에 있는 곡만; 미리 승인
            layout.delete|57b15e1afd6bd88bf0bdc5beb6e6863c|파일 구조 57b15e1afd6bd88bf0bdc5beb6e6863c
            partner.edit|{"code":"한울","name":null,"defaultScope":"TRACKS"}|코드: 한울; 이름: 없음; 기본 교체 범위: 파일에 있는 곡만
            partner.import|[{"code":"한울"},{"code":"가람"}]|파트너 한울, 가람
            settings.change|{"chunksInFlight":8}|동시 처리 청크 수: 8
            """)
    void anEntryOfTheFirstReleaseIsSaidInKoreanBesideItsOriginal(String action, String detail, String korean) {
        AuditReport.Entry entry = entry(action, detail);

        assertThat(entry.detailIn(Language.KO)).isEqualTo(korean);
        assertThat(entry.original()).isEqualTo(detail);
    }

    @Test
    void aFilesNameIsShownAsItIs() {
        AuditReport.Entry entry = entry("job.download", "2026-03, was RUNNING");

        assertThat(entry.detailIn(Language.KO)).isEqualTo("2026-03, was RUNNING");
        assertThat(entry.original()).isNull();
    }

    private static AuditReport.Entry entry(String action, String detail) {
        return new AuditReport.Entry(1, Instant.EPOCH, "kim", action, "", detail, null);
    }
}
