package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberFormatTest extends SheetReaderTestBase {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "42|00000#|000042",
                "42|0#####|042",
                "42|####|42",
                "12345|0#|12345",
                "42|\"T-\"#|T-42",
                "42|\"T#0-\"General|T#0-42",
                "1012345678|0##-####-####|010-1234-5678",
                "1012345678|[<=9999999]###-####;(0##) ###-####|1012345678",
                "1234|#,##0|1234"
            })
    void anIdentifierKeepsTheZerosAndPrefixThatItsFormatShows(double number, String format, String track)
            throws IOException {
        assertThat(readRow(new Styled(number, format), 100).lines()).containsExactly("P|" + track + "|ALL||100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/100", "#/#", "# ##/##", "# ?/?", "[=0]\"-\";0%", "[=0]\\-;0.0%", "[=0]-;0%"})
    void aHalfThatIsShownAsAFractionOrPercentageIsFiftyPercent(String format) throws IOException {
        assertThat(readRow("T", new Styled(0.5, format)).lines()).containsExactly("P|T|ALL||50");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.23456789012346E+017", "1,23457E+011", "1E+017", "1.23457E11", "1.2345678E7"})
    void anIdentifierWithAnExponentHasLostItsDigitsWhoeverSavedIt(String track) throws IOException {
        assertThat(read("partner,track_id,share\nP,\"" + track + "\",100\n").problems())
                .containsExactly("LOST_DIGITS B2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1E234", "12E45", "1.2.3E4"})
    void aCodeWithAnEAmongItsDigitsStaysAsTyped(String track) throws IOException {
        assertThat(readRow(track, 100).lines()).containsExactly("P|" + track + "|ALL||100");
    }

    @Test
    void oneInAFractionFormatIsTheWhole() throws IOException {
        assertThat(readRow("T", new Styled(1, "# ?/?")).lines()).containsExactly("P|T|ALL||100");
    }

    @ParameterizedTest
    @ValueSource(doubles = {2026, 202603})
    void aYearOrMonthTypedIntoADateCellIsAnErrorAndNotAnotherCentury(double typed) throws IOException {
        Workbook workbook = workbook("xls");
        sheet(
                workbook,
                "rates",
                row("partner", "track_id", "share", "start_date"),
                row("P", "T", 100, new Styled(typed, "yyyy-mm-dd")));
        assertThat(read(file(workbook)).problems()).containsExactly("BAD_DATE D2");
    }

    @Test
    void aNamedMonthBetweenTwoNumbersHasItsYearFirstOnlyIfThatIsStated() throws IOException {
        String file = "partner,track_id,share,end_date\nP,T,100,26-Mar-01\nP,U,100,\n";
        assertThat(read(file).lines()).hasSize(1);
        assertThat(read(file, "dateOrder=ymd").lines()).hasSize(2);
    }

    private Result readRow(Object track, Object share) throws IOException {
        Workbook workbook = workbook("xls");
        sheet(workbook, "rates", row("partner", "track_id", "share (%)"), row("P", track, share));
        return read(file(workbook));
    }
}
