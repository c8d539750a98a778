package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class MappingTest extends SheetReaderTestBase {
    @Test
    void aTrackCodeIsPreferredToAnIsrc() throws IOException {
        Result result = read("유통사,ISRC,곡 코드 (Track ID),분배율\nP,KRA012600001,T1,100\n");
        assertThat(result.lines()).containsExactly("P|T1|ALL||100");
        assertThat(result.report().leftOut()).extracting(Report.LeftOut::header).containsExactly("ISRC");
    }

    @Test
    void twoColumnsOfSharesNeedAChoice() throws IOException {
        String csv = "유통사,곡코드,지분율(변경전),지분율(변경후)\nP,T1,90,100\n";
        assertThat(read(csv).problems()).containsExactly("AMBIGUOUS_COLUMN D1");
        assertThat(read(csv, "columns.D=share").lines()).containsExactly("P|T1|ALL||100");
        assertThat(read(csv, "columns.지분율(변경후)=ignore").lines()).containsExactly("P|T1|ALL||90");
    }

    @Test
    void sharesSpreadOverSeveralColumnsAreNotReadFromTheFirst() throws IOException {
        assertThat(read("곡코드,지분율,\n,작사,작곡\nT1,50,50\n", "partner=P").problems()).containsExactly("AMBIGUOUS_COLUMN C1");
    }

    @Test
    void aRoyaltyRateIsNotAShare() throws IOException {
        Result result = read("3월 내역\n유통사,곡코드,요율\nP,T1,70\n");
        assertThat(result.problems()).containsExactly("MISSING_COLUMN 2");
        assertThat(result.message()).contains("share", "요율", "column parameter");
    }

    @Test
    void aFileWithNoPartnerColumnNeedsThePartner() throws IOException {
        assertThat(read("track_id,share\nT1,100\n").problems()).containsExactly("NO_PARTNER 1");
    }

    @Test
    void aSecondHeaderInAnotherOrderRejectsTheFile() throws IOException {
        Result result = read("track_id,share\n7,100\nshare,track_id\n100,8\n", "partner=P", "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).containsExactly("OTHER_HEADER 3");
    }

    @Test
    void columnsMappedByLetterNeedNoHeader() throws IOException {
        String[] settings = {
            "partner=P", "columns.A=track_id", "columns.C=share", "columns.B=right_type", "rights.MR=master"
        };
        assertThat(read("T1,mr,100\n", settings).lines()).containsExactly("P|T1|MASTER||100");
        assertThat(read("March\nx,y,z\nT1,mr,100\n", settings).lines()).containsExactly("P|T1|MASTER||100");
    }

    @Test
    void savedSettingsReadTheNextFileWhoseHeaderMeansNothingWithoutThem() throws IOException {
        Charset korean = Charset.forName("x-windows-949");
        save(
                text("3월\n번호,몫\nT1,1\n", korean),
                "partner=P",
                "encoding=cp949",
                "shareUnit=fraction",
                "columns.번호=track_id",
                "columns.몫=share");
        SheetFile next = text("4월 정정분\n\n번호,몫\n똠,1\n", korean);
        assertThat(read(next).lines()).containsExactly("P|똠|ALL||100");
        assertThat(read(next).problems()).containsExactly("SAVED_PARTNER 3");
        assertThat(read(next, "shareUnit=percent").lines()).containsExactly("P|똠|ALL||1");
        assertThat(read(next, "partner=Q", "encoding=cp949").problems()).startsWith("NO_HEADER 3");
    }

    @Test
    void onePartnersSavedUnitNeverAppliesToAnothersRows() throws IOException {
        save(text(HEADER + "P,T,,A,1,,\n"), "partner=P", "shareUnit=fraction");
        assertThat(read(HEADER + "Q,T,,A,1,,\n").problems()).containsExactly("AMBIGUOUS_SHARES E1");
        assertThat(read(HEADER + "P,T,,A,1,,\nQ,T,,A,1,,\nQ,T,,B,99,,\n").lines())
                .containsExactly("P|T|ALL|A|100", "Q|T|ALL|A|1", "Q|T|ALL|B|99");
    }

    @Test
    void onePartnersSavedColumnsNeverApplyToAnothersRows() throws IOException {
        String header = "partner,track_id,isrc,share\n";
        save(text(header + "P,T,I,100\n"), "partner=P", "columns.isrc=track_id");
        assertThat(read(header + "P,T,I,100\n").lines()).containsExactly("P|I|ALL||100");
        assertThat(read(header + "Q,T,I,100\n").lines()).containsExactly("Q|T|ALL||100");
        assertThat(read(header + "P,T,I,100\nQ,T,I,100\n").problems()).containsExactly("OTHER_MAPPING 1");
    }

    @Test
    void aSampleShowsTheLikeliestHeaderAndItsFields() throws IOException {
        Sample sample =
                new FileSampler(ReadSettings.DEFAULT, this).sample(text("March\n곡코드,요율\n" + "T,1\n".repeat(500)));
        Sample.Sheet sheet = sample.sheets().get(0);
        assertThat(sheet.headerRow()).isEqualTo(2);
        assertThat(sheet.recognised()).isFalse();
        assertThat(sheet.rows()).hasSize(21);
        assertThat(sheet.columns())
                .containsExactly(new Sample.Column("A", "곡코드", "track_id"), new Sample.Column("B", "요율", null));
        JsonMapper json = new JsonMapper();
        assertThat(json.readValue(json.writeValueAsString(sample), Sample.class))
                .isEqualTo(sample);
    }

    @ParameterizedTest
    @CsvSource({
        "shareUnit=permille,shareUnit",
        "dateOrder=ydm,dateOrder",
        "encoding=hangul,encoding",
        "columns.A=price,column",
        "rights.x=SYNC,right"
    })
    void aWrongSettingIsNamed(String setting, String parameter) {
        assertThatIllegalArgumentException().isThrownBy(() -> settings(setting)).withMessageStartingWith(parameter);
    }

    @Test
    void equalSettingsHaveOneCanonicalForm() {
        ReadSettings loose =
                new ReadSettings(" ", false, "Percent", "", "CP949", null, null, Map.of(" mr ", "master"), null, null);
        JsonMapper json = new JsonMapper();
        assertThat(json.readValue(json.writeValueAsString(loose.checked()), ReadSettings.class))
                .isEqualTo(new ReadSettings(
                        null, false, "percent", null, "cp949", null, Map.of(), Map.of("mr", "MASTER"), null, null));
    }

    private void save(SheetFile file, String... settings) throws IOException {
        saved.put(read(file, settings).report().layouts().get(0), List.of(settings(settings)));
    }
}
