package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Split;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest extends SheetReaderTestBase {
    private static final String KOREAN = "유통사,곡코드,권리자코드,지분율\n가람,T1,똠,100\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "track_id,holder,share\nT1,A,33.5\nT1,B,66.5\n",
                "track_id;holder;share\r\nT1;A;33,5\r\nT1;B;66,5",
                "track_id\tholder\tshare\rT1\tA\t33.5%\rT1\tB\t66,5 %\r",
                "sep=:\ntrack_id:holder:share\nT1:A:33.5\nT1:B:66.5\n",
                "\"track_id\", \"holder\", \"share\"\n\"T1\", \"A\", \"33,5\"\n\"T1\", \"B\", 66.5\n",
                "Rates, March, final, really, sent\n\nShare;TRACK-ID;Payee\n33,5;T1;A\n;;\nShare;TRACK-ID;Payee\n66,5;T1;B\n100;Total;\n",
                "track_id,holder,share\n,,%\nT1,A,33.5\nT1,소계,33.5\nT1,B,66.5\nT1 Total,,100\n,합 계,100\n※ 문의는 정산팀으로\n",
                "곡코드,권리자,,지분율\n,코드,명,\nT1,A,Kim,33.5\nT1,B,Lee,66.5\n"
            })
    void everyDialectAndLayoutGivesTheSameLines(String csv) throws IOException {
        Result result = read(csv, "partner=P");
        assertThat(result.rejected()).isFalse();
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|33.5", "P|T1|ALL|B|66.5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkOutranksTheEncodingParameter(String charset) throws IOException {
        assertThat(read(text("\uFEFF" + KOREAN, Charset.forName(charset)), "encoding=cp949")
                        .lines())
                .containsExactly("가람|T1|ALL|똠|100");
    }

    @Test
    void textInAnotherEncodingIsRefusedUntilItIsNamed() throws IOException {
        SheetFile file = text(KOREAN, Charset.forName("x-windows-949"));
        assertThat(read(file).message()).contains("cp949");
        assertThat(read(file, "encoding=EUC-KR").lines()).containsExactly("가람|T1|ALL|똠|100");
    }

    @Test
    void aBadByteFarIntoTheFileIsRefusedToo() throws IOException {
        String rows = IntStream.range(0, 20_000)
                .mapToObj(i -> "P,T" + i + ",,A,100,,\n")
                .collect(Collectors.joining());
        Result result = read(text(HEADER + rows + "P,X,,é,100,,\n", StandardCharsets.ISO_8859_1), "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).containsExactly("BAD_ENCODING");
    }

    @Test
    void anUnclosedQuoteCannotSwallowTheRowsAfterIt() throws IOException {
        Result result = read("track_id,share,memo\nT1,100,\"oops\nT2,100,\n", "partner=P");
        assertThat(result.problems()).containsExactly("BAD_QUOTES");
        assertThat(result.message()).contains("row 2");
    }

    @Test
    void anUnquotedDecimalCommaIsNotReadAsAWholeNumber() throws IOException {
        assertThat(read("track_id,share\nT1,33,33\n", "partner=P").problems()).containsExactly("EXTRA_CELLS 2");
    }

    @Test
    void aFileThatStopsInItsLastRowIsTruncated() throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100,,\nP,T2,,A,10").problems()).containsExactly("CUT_OFF 3");
        assertThat(read(HEADER + "P,T1,,A,100\nP,T2,,A,100").problems()).isEmpty();
    }

    @Test
    void aRowWithALineBreakInACellIsOneRow() throws IOException {
        assertThat(read("sep=,\n" + HEADER + "P,T1,,\"A\nB\",100,,\n\nP,T2,,A,,,\n")
                        .problems())
                .containsExactly("BLANK E4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"=1+1", "+82", "-x", "@a", "'=1", "'Tis", "a\tb\\c\r\n😀", "_x000D_", "007", "1E5", "Total"})
    void aPartnersTextStaysAsTyped(String typed) throws IOException {
        Split split = read("track_id,title,holder,share\n\"" + typed + "\",\"" + typed + "\",A,100\n", "partner=P")
                .splits()
                .get(0)
                .split();
        assertThat(split.trackId()).isEqualTo(typed);
        assertThat(split.title()).isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource({
        "KR-A01-26-00001,KRA012600001",
        "KR-A01-26-0000X,KR-A01-26-0000X",
        "'\u00A0T1\u3000',T1",
        "\u1100\u1161,가"
    })
    void identifiersAreTrimmedComposedAndIsrcsJoined(String typed, String stored) throws IOException {
        assertThat(read(HEADER + "P," + typed + ",,A,100,,\n").lines()).containsExactly("P|" + stored + "|ALL|A|100");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "50|50",
                "50 %|50",
                "33,33|33.33",
                "5/12|41.666667",
                "33 1/3%|33.333333",
                "33⅓|33.333333",
                "５０|50",
                "5e1|50",
                "0.5%|0.5",
                "12.3456785|12.345679",
                "0|0"
            })
    void sharesAreReadInEachUsualSpelling(String typed, String percent) throws IOException {
        assertThat(read("track_id;share\nT1;" + typed + "\n", "partner=P").lines())
                .containsExactly("P|T1|ALL||" + percent);
    }

    @Test
    void bareNumbersOfAtMostOneNeedAUnitUnlessTheHeaderGivesIt() throws IOException {
        String rows = "\nT1,0.25\nT2,1\n";
        assertThat(read("track_id,share" + rows, "partner=P").problems()).containsExactly("AMBIGUOUS_SHARES B1");
        assertThat(read("track_id,share" + rows, "partner=P", "shareUnit=fraction")
                        .lines())
                .containsExactly("P|T1|ALL||25", "P|T2|ALL||100");
        assertThat(read("track_id,share (%)" + rows, "partner=P").lines())
                .containsExactly("P|T1|ALL||0.25", "P|T2|ALL||1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-13",
                "2026.03.13",
                "2026. 3. 13.",
                "20260313",
                "2026년 3월 13일",
                "2026/3/13 오전 9:00:00",
                "2026-03-13T00:00:00+09:00",
                "13/03/2026",
                "3/13/2026",
                "13 Mar 2026",
                "March 13, 2026",
                "13-Mar-26",
                "2026-03-13 (금)"
            })
    void datesAreReadInEachUsualSpelling(String typed) throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100,\"" + typed + "\",9999-12-31\n").lines())
                .containsExactly("P|T1|ALL|A|100|2026-03-13");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03", "2026.3", "202603", "2026년 3월", "03/2026", "Mar 2026"})
    void aBareMonthIsItsFirstOrLastDay(String typed) throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100," + typed + "," + typed + "\n").lines())
                .containsExactly("P|T1|ALL|A|100|2026-03-01|2026-03-31");
    }

    @Test
    void dayAndMonthAreToldApartByTheParameterOrByALaterRow() throws IOException {
        String doubtful = HEADER + "P,T1,,A,100,01/02/2026,\n";
        assertThat(read(doubtful).problems()).containsExactly("AMBIGUOUS_DATE F2");
        assertThat(read(doubtful, "dateOrder=mdy").lines()).containsExactly("P|T1|ALL|A|100|2026-01-02");
        assertThat(read(doubtful + "P,T2,,A,100,25/01/2026,\n").lines()).contains("P|T1|ALL|A|100|2026-02-01");
    }

    @Test
    void aColumnWithBothOrdersSettlesNothing() throws IOException {
        assertThat(read(HEADER + "P,T1,,A,100,25/01/2026,\nP,T2,,A,100,01/02/2026,\nP,T3,,A,100,01/25/2026,\n")
                        .problems())
                .containsExactly("AMBIGUOUS_DATE F3");
    }

    @Test
    void aYearOfTwoDigitsNeedsTheOrder() throws IOException {
        String csv = HEADER + "P,T1,,A,100,26.03.01,\n";
        assertThat(read(csv).problems()).containsExactly("AMBIGUOUS_DATE F2");
        assertThat(read(csv, "dateOrder=ymd").lines()).containsExactly("P|T1|ALL|A|100|2026-03-01");
    }
}
