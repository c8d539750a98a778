package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.NamedMonth;
import io.sharerate.sheet.NamedMonth.Place;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.text.MonthRange;
import io.sharerate.sheet.text.NamedMonths;
import java.io.IOException;
import java.time.YearMonth;
import java.util.List;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamedMonthsTest extends SheetReaderTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026년 4월 지분율.xlsx|2026-04
            26년 04월분|2026-04
            4월 지분율_20260405.xlsx|2026-04
            12월 정산|2025-12
            2026年4月|2026-04
            rates_2026-04.xlsx|2026-04
            rates_2026-04_2.xlsx|2026-04
            rates_2026-02 (2026-03-05).csv|2026-02
            rates-2026-04-r12-ACME.csv|2026-04
            202604|2026-04
            rates202604v2.csv|2026-04
            2026_04.zip/rates.csv|2026-04
            정산월: 2026. 4|2026-04
            Statement 04/2026|2026-04
            Shares for April 2026|2026-04
            ACME_APR2026.csv|2026-04
            2026-Feb|2026-02
            all.zip/april.xlsx|2026-04
            2025년 3월|2025-03
            기간 2026.04.01 ~ 2026.04.30|2026-04
            정산월 2026-04-01|2026-04
            Month: 2026-02-28 Printed 2026-03-05|2026-02
            정산기간: 2026.04.01 ~ 04.30|2026-04
            2026. 4. 1. ~ 2026. 4. 30.|2026-04
            2026년 2월 1일 ~ 28일|2026-02
            26.04 지분율.xlsx|2026-04
            정산_26.02.xlsx|2026-02
            rates_april.csv|2026-04
            april_rates_v2.csv|2026-04
            Royalty splits April.xlsx|2026-04
            rates_march_2025.csv|2025-03
            May_Records_2026-02.csv|2026-02
            문서번호 가람-2026-07 2026년 2월분|2026-02
            2026.04 차트.xlsx|2026-04
            Splits Apr-26.xlsx|2026-04
            Mar-25|2025-03
            Apr '26|2026-04
            rates_Apr26.csv|2026-04
            Apr 26|2026-04
            rates 2026-4.xlsx|2026-04
            rates_2026_4.xlsx|2026-04
            Statement 4/2026|2026-04
            rates_042026.csv|2026-04
            GARAM202604.xlsx|2026-04
            GARAM2026-04.xlsx|2026-04
            정산2604.xlsx|2026-04
            정산 2604_최종.xlsx|2026-04
            2604_지분율_260405.xlsx|2026-04
            GARAM2602v2.csv|2026-02
            지분율_26_04.xlsx|2026-04
            GRM21_4월.xlsx|2026-04
            1004_4월.xlsx|2026-04
            곡 수 25 4월|2026-04
            26.4 정산|2026-04
            202604-02.csv|2026-04
            2026_04_1차.xlsx|2026-04
            2026년 4월 (3월 대비)|2026-04
            2026년04.xlsx|2026-04
            2025.3월 정산|2025-03
            ２０２６年４月|2026-04
            April rates.xlsx|2026-04
            rates-april (1).csv|2026-04
            KR202603 2026년 4월|2026-04
            2026 Q1 2월분|2026-02
            Q1_february.xlsx|2026-02
            2월분 (3월 지급)|2026-02
            2026년 2월 지분율 작성: 2026년 3월|2026-02
            지급예정: 3월 말 정산월: 2026-02|2026-02
            3월 지급예정 2월분|2026-02
            2026년 2월 작성: 정산팀|2026-02
            February 2026, payable in March 2026|2026-02
            2026년 4월 지급 내역|2026-04
            4월 지급분|2026-04
            제출 2026-04.xlsx|2026-04
            rates_20260201_20260228.csv|2026-02
            Period: 2026-02-01 to 2026-02-28|2026-02
            Period: 01/02/2026 - 28/02/2026|2026-02
            Period: 2/1/2026 to 2/28/2026|2026-02
            Period: 1 Feb 2026 - 28 Feb 2026|2026-02
            Period: Feb 1, 2026 - Feb 28, 2026|2026-02
            Period: 1st - 28th February 2026|2026-02
            Period: February 1-28, 2026|2026-02
            2026_02_February.xlsx|2026-02
            SplitsFeb2026.xlsx|2026-02
            Splits February v2.xlsx|2026-02
            Royalty splits for February|2026-02
            """)
    void aTextNamesAnotherMonth(String text, YearMonth named) {
        assertThat(NamedMonths.in(text, MARCH)).contains(new MonthRange(named, named));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-04, 2026-05|2026-04|2026-05
            2026-01 ~ 2026-06|2026-01|2026-06
            202601-202606|2026-01|2026-06
            2026.01~06|2026-01|2026-06
            26.01~06|2026-01|2026-06
            26.01~26.06|2026-01|2026-06
            2025년 1~6월|2025-01|2025-06
            2025년 11월~2월|2025-11|2026-02
            2025년 11월 ~ 2026년 2월|2025-11|2026-02
            4,5,6월 정산|2026-04|2026-06
            1월~12월|2026-01|2026-12
            10~12월|2025-10|2025-12
            Jan-Jun 2026|2026-01|2026-06
            January to June 2025|2025-01|2025-06
            Nov-Feb 2026|2025-11|2026-02
            정산월 2026-01-01 ~ 2026-06-30|2026-01|2026-06
            01/10/2025 - 31/12/2025|2025-10|2025-12
            Q1 2026|2026-01|2026-03
            2026 Q2|2026-04|2026-06
            rates_2025Q1.xlsx|2025-01|2025-03
            rates_q4.csv|2025-10|2025-12
            Q1-Q2 2026|2026-01|2026-06
            1Q25|2025-01|2025-03
            2026.1Q|2026-01|2026-03
            2026.1분기|2026-01|2026-03
            2026-2분기|2026-04|2026-06
            25년 3/4분기|2025-07|2025-09
            1~2분기|2026-01|2026-06
            Second quarter 2026|2026-04|2026-06
            상반기|2026-01|2026-06
            2025년도 하반기|2025-07|2025-12
            H2 2026|2026-07|2026-12
            """)
    void orSeveral(String text, YearMonth first, YearMonth last) {
        assertThat(NamedMonths.in(text, MARCH)).contains(new MonthRange(first, last));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026년 3월 지분율 내역", "march.xlsx", "2026년 3월분 (4월 지급)", "Mar-26"})
    void orTheUploadsOwn(String text) {
        assertThat(NamedMonths.in(text, MARCH)).contains(new MonthRange(MARCH, MARCH));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rates_20260405.xlsx",
                "rates_20260405_202604.xlsx",
                "rates_2026-04-05T10.csv",
                "rates_2026_04_05.csv",
                "작성일 2026. 4. 5.",
                "2026년 4월 5일 작성",
                "Printed 05/04/2026",
                "As of 5 April 2026",
                "As of April 5, 2026",
                "rates_Apr-26-2026.csv",
                "April 26th",
                "Apr 25",
                "rates_Apr5.csv",
                "FY2026 Q1",
                "Holder H1",
                "KR202412",
                "INV202604",
                "Tel 02-2604-1234",
                "총 2604곡",
                "rates_0426.xlsx",
                "rates_260405.xlsx",
                "rates_26_04_05.xlsx",
                "rates_2026_2차.xlsx",
                "지급예정: 4월 말",
                "작성: 2026년 4월",
                "작성 2026년 4월",
                "작성월 2026-04-01",
                "지급 예정일 2026년 5월 중",
                "발송일: 2026. 4",
                "※ 4월 말 지급 예정",
                "2026년 4월 작성",
                "Payment date: end of April 2026",
                "Prepared Apr-26",
                "GRM-2026-004",
                "8802026041234",
                "201104",
                "202613",
                "EMI April Music",
                "Marketing 2026",
                "12개월 요약",
                "2026. 2차",
                "제2026-12호",
                "문서번호: 가람-2026-04",
                "Statement No. 2026-07",
                "Tel 02-2026-1234",
                "작성년월일 2026-04-02",
                "2026.04.01 ~ 28.03.31",
                "26.04.02 수정.xlsx",
                "02.26.04",
                "평균 26.04%",
                "rates_april_5.csv",
                "rates_20260401_0930.csv",
                "Term: 1 Jan 2025 - 31 Dec 2027",
                "Shares may change",
                "Contact: Kim June"
            })
    void aDayACodeOrADateOfPaymentNamesNone(String text) {
        assertThat(NamedMonths.in(text, MARCH)).isEmpty();
    }

    @Test
    void theFileTheSheetAndEachTitleSpeakForThemselves() throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(
                workbook,
                "5월",
                row("2026년 3월 지분율"),
                row("정산월", "2026-06"),
                row("partner", "track_id", "title", "share"),
                row("P", "T1", "July 2026", 100));

        assertThat(namedMonths(file(workbook)))
                .containsExactly(
                        named(Place.FILE_NAME, MARCH.plusMonths(1)),
                        named(Place.SHEET_NAME, MARCH.plusMonths(2)),
                        named(Place.TITLE, MARCH),
                        named(Place.TITLE, MARCH.plusMonths(3)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xlsx|yyyy"년" m"월"|true
            xls|yyyy"년" m"월"|true
            xlsx|mmm-yy|true
            xlsx|yyyy-mm-dd|false
            """)
    void aDateCellThatShowsOnlyItsMonthNamesIt(String format, String shownAs, boolean names) throws IOException {
        Workbook workbook = workbook(format);
        // Excel makes the first of May of a typed 2026년 5월.
        sheet(
                workbook,
                "rates",
                row("지분율", new Styled(46143, shownAs)),
                row("partner", "track_id", "share"),
                row("P", "T1", 100));

        assertThat(namedMonths(file(workbook)).stream()
                        .filter(named -> named.place() == Place.TITLE)
                        .map(NamedMonth::month)
                        .toList())
                .isEqualTo(names ? List.of(MARCH.plusMonths(2)) : List.of());
    }

    @Test
    void rowsThatSayTheirMonthNeedNoName() throws IOException {
        assertThat(namedMonths(text("partner,track_id,share,month\nP,T1,100,2026-03\n")))
                .isEmpty();
        assertThat(namedMonths(text("partner,track_id,share,month\nP,T1,100,\n")))
                .containsExactly(named(Place.FILE_NAME, MARCH.plusMonths(1)));
    }

    private static NamedMonth named(Place place, YearMonth month) {
        return new NamedMonth(place, month, month);
    }

    private List<NamedMonth> namedMonths(SheetFile file) throws IOException {
        return read(new SheetFile("rates_2026-04", file.path()))
                .report()
                .sheets()
                .get(0)
                .namedMonths();
    }
}
