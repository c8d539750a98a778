package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.nio.charset.Charset;
import javax.xml.namespace.QName;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.xmlbeans.XmlCursor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingsTest extends SheetReaderTestBase {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "412|\"TRK_\"00000|TRK_00412",
                "412|\"S-\"0000|S-0412",
                "412|\\M\\D\\_0000|MD_0412",
                "412|\"[A;B*]\"0000_)|[A;B*]0412",
                "412|[Blue]0000\"-yy\";@|0412-yy",
                "412|곡0000|곡0412",
                "412|\"D\"@|D412",
                "1.1|0.00|1.10",
                "1.125|0.00|1.125",
                "1.1|\"S\"00.00\"a\"|S01.10a",
                "3100451|0.00|3100451"
            })
    void aNumberIsTheCodeThatItsFormatShows(double number, String format, String code) throws IOException {
        for (String kind : new String[] {"xlsx", "xls"}) {
            Workbook workbook = workbook(kind);
            Styled cell = new Styled(number, format);
            sheet(workbook, "rates", row("track_id", "holder", "share"), row(cell, cell, 100));
            assertThat(read(file(workbook), "partner=P").lines())
                    .containsExactly("P|" + code + "|ALL|" + code + "|100");
        }
    }

    @Test
    void aTextIsTheCodeThatItsFormatShows() throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(workbook, "rates", row("track_id", "share"), row(new Styled(0, "\"TRK_\"@"), 100))
                .getRow(1)
                .getCell(0)
                .setCellValue("007");
        assertThat(read(file(workbook), "partner=P").lines()).containsExactly("P|TRK_007|ALL||100");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"d-mmm", "mm:ss.0", "[h]:mm", "[$-411]ggge\"年\"m\"月\"d\"日\"", "m\"월\" d\"일\";@", "h:mm AM/PM"})
    void aCodeInAnyDateFormatHasBecomeADate(String format) throws IOException {
        Workbook workbook = workbook("xlsx");
        sheet(workbook, "rates", row("track_id", "share"), row(new Styled(46082, format), 100));
        assertThat(read(file(workbook), "partner=P").problems()).containsExactly("BECAME_DATE A2");
    }

    @ParameterizedTest
    @CsvSource({
        "4,2026-03-01,yyyy-mm,P|T|ALL|A|100||2026-03-31",
        "4,2026-03-01T00:00:00.000Z,mmm-yy,P|T|ALL|A|100||2026-03-31",
        "4,2026-03-01T18:00:00,General,P|T|ALL|A|100||2026-03-01",
        "4,2026-03-14T15:00:00Z,yyyy-mm-dd,ZONED_TIME E2",
        "4,1899-12-30,yyyy-mm-dd,PLACEHOLDER_DATE E2",
        "0,2026-03-01,d-mmm,BECAME_DATE A2",
        "1,2026-03-01T00:00:00,General,BECAME_DATE B2",
        "1,2026-02-28T15:00:00Z,d-mmm,BECAME_DATE B2",
        "2,2026-05-12,d-mmm,BECAME_DATE C2"
    })
    void aCellThatHoldsAnIsoDateIsADateCell(int column, String iso, String format, String outcome) throws IOException {
        Workbook workbook = workbook("xlsx");
        Object[] cells = row("T", "A", 100, null, null);
        cells[column] = new Styled(0, format);
        XSSFCell cell = (XSSFCell) sheet(workbook, "rates", row("track_id", "holder", "share", "start", "end"), cells)
                .getRow(1)
                .getCell(column);
        cell.getCTCell().setV(iso);
        // POI knows no such type.
        try (XmlCursor xml = cell.getCTCell().newCursor()) {
            xml.setAttributeText(new QName("t"), "d");
        }
        Result result = read(file(workbook), "partner=P");
        assertThat(result.rejected() ? result.problems() : result.lines()).containsExactly(outcome);
    }

    @Test
    void aFormulaThatOnlyQuotesATextIsThatText() throws IOException {
        assertThat(read(HEADER + "P,=\"00451\",=\"\",\"=\"\"007\"\"\",=\"100\",=\"2026-01-01\",=\"\"\n")
                        .lines())
                .containsExactly("P|00451|ALL|007|100|2026-01-01");
    }

    @Test
    void aWholeCodeLosesTheZeroThatAProgramGaveItUnlessItsColumnHasDecimalCodes() throws IOException {
        assertThat(read(HEADER + "P,3100451.0,,7.0,60.0,,\nP,3100451,,8.00,40.0,,\n")
                        .lines())
                .containsExactly("P|3100451|ALL|7|60", "P|3100451|ALL|8|40");
        assertThat(read(HEADER + "P,1.0,,7.0,100,,\nP,1.10,,7.0,100,,\n").lines())
                .containsExactly("P|1.0|ALL|7|100", "P|1.10|ALL|7|100");
        assertThat(read(HEADER + "P,9007199254740992.0,,A,100,,\n").problems()).containsExactly("LOST_DIGITS B2");
    }

    @ParameterizedTest
    @CsvSource({
        "ISRC,qzx012600002,QZX012600002",
        "ISRC,QZ X01 26 00002,QZX012600002",
        "ISRC코드,ISRC qz-x01-2600002,QZX012600002",
        "ISRC,not-an-isrc-at-all,not-an-isrc-at-all",
        "track_id,usabc2600002,USABC2600002",
        "track_id,qz‐x01‑26–00002,QZX012600002",
        "track_id,ＱＺ－Ｘ０１－２６－００００２,QZX012600002",
        "track_id,track1234567,track1234567",
        "track_id,de0000001234,de0000001234",
        "track_id,work12345678,work12345678"
    })
    void anIsrcIsStoredInOneSpellingAndOtherCodesAsTyped(String heading, String typed, String stored)
            throws IOException {
        assertThat(read(heading + ",share\n" + typed + ",100\n", "partner=P").lines())
                .containsExactly("P|" + stored + "|ALL||100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"qzx012600002", "QZ‐X01‐26‐00002", "3100451.0", "T-1;T-2"})
    void anExportKeepsACodeAsItWasStored(String code) throws IOException {
        assertThat(read("partner,track_id,share," + ExportFormat.CSV_MARK + "\nP," + code + ",100,\n")
                        .lines())
                .containsExactly("P|" + code + "|ALL||100");
    }

    @ParameterizedTest
    @CsvSource({
        "2026年1月2日,2026-01-02",
        "２０２６年１月２日（金）,2026-01-02",
        "2026年01月02日 午後3:00,2026-01-02",
        "2026年2月,2026-02-01",
        "2026‑01‑02,2026-01-02"
    })
    void datesAreReadAsJapanAndWordProcessorsWriteThem(String typed, String start) throws IOException {
        assertThat(read(HEADER + "P,T,,A,100," + typed + ",\n").lines()).containsExactly("P|T|ALL|A|100|" + start);
    }

    @ParameterizedTest
    @CsvSource({"cp932,windows-31j,桧髙①", "Shift_JIS,windows-31j,篭髙①", "cp950,x-windows-950,碁€", "gb2312,GBK,喆"})
    void aCodePageIsTheOneThatWindowsWrites(String named, String written, String holder) throws IOException {
        SheetFile file = text(HEADER + "P,T,," + holder + ",100,,\n", Charset.forName(written));
        assertThat(read(file, "encoding=" + named).lines()).containsExactly("P|T|ALL|" + holder + "|100");
    }
}
