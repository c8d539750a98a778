package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a confirmed layout still asks about, and what it does not. */
class NextFileTest extends SheetReaderTestBase {
    private static final String P = "partner=P";
    private static final String STATUS = "track_id,right,holder,share,Status\nT1,master,A,60,Active\n";

    private void save(SheetFile file, String... settings) throws IOException {
        Result result = read(file, settings);
        assertThat(result.rejected()).isFalse();
        confirm(result, "P");
        saved.put(result.report().layouts().get(0), List.of(settings(settings)));
    }

    @ParameterizedTest
    @ValueSource(strings = {P, "column=Status=ignore", "skip=Status=Expired"})
    void anEndedRowAsksOnceWhereThereWasNone(String first) throws IOException {
        save(text(STATUS), P, first);
        assertThat(read(STATUS + "T1,master,B,40,Renewed\n", P).questions()).isEmpty();

        SheetFile next = text(STATUS + "T1,master,B,40,계약해지\n");
        Result asked = read(next, P);
        assertThat(asked.questions()).containsExactly("NEW_VALUES E skip=Status=계약해지");
        confirm(asked, "P");
        assertThat(read(next, P).questions()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {P, "column=Status=ignore"})
    void endedRowsThatThePersonSawAreNotAskedAgain(String first) throws IOException {
        SheetFile file = text(STATUS + "T1,master,B,40,Terminated\n");
        save(file, P, first);
        assertThat(read(file, P).questions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Active,Y,N", "해지여부,N,Y"})
    void aFlagThatFirstEndsARowAsks(String flag, String current, String ended) throws IOException {
        String first = "track_id,right,holder,share," + flag + "\nT1,master,A,60," + current + "\n";
        save(text(first), P);
        assertThat(read(first + "T1,master,B,40," + ended + "\n", P).questions())
                .containsExactly("NEW_VALUES E skip=" + flag + "=" + ended);
    }

    @Test
    void aSecondTerritoryAsksAndTheWorldIsKept() throws IOException {
        String first = "track_id,right,holder,share,Territory\nT1,master,A,100,KR\n";
        save(text(first), P);
        assertThat(read(first + "T2,master,B,100,JP\nT3,master,B,100,World\n", P)
                        .questions())
                .containsExactly("NEW_VALUES E only=Territory=KR only=Territory=World");
    }

    @Test
    void wholeSplitsAreNotHalvedUnasked() throws IOException {
        String shares = "track_id,right,holder,share\nT1,copyright,A,%d\nT1,copyright,B,%<d\n";
        save(text(shares.formatted(100)), P, "shareUnit=of200");
        assertThat(read(shares.formatted(100), P).questions()).isEmpty();
        assertThat(read(shares.formatted(50), P).questions()).containsExactly("HALVED shareUnit=percent");
    }

    @Test
    void aSheetNamedForAnotherRightOrForEndedContractsAsks() throws IOException {
        save(sheets("Master"), P, "right=MASTER");
        assertThat(read(sheets("Master", "More"), P).questions()).isEmpty();
        assertThat(read(sheets("Master", "Publishing"), P).questions()).containsExactly("SHEET_NAME");
        assertThat(read(sheets("Master", "해지 목록"), P).questions()).containsExactly("SHEET_NAME");
    }

    @Test
    void noOneRightIsProposedForASheetPerRight() throws IOException {
        assertThat(read(sheets("저작권", "실연권"), P).questions()).containsExactly("NO_RIGHT");
    }

    @Test
    void affiliationsStayUnreadWhenOneOfThemIsAKnownPartner() throws IOException {
        known.put("BMI", new KnownPartner("BMI", false, null));
        String first = "Work ID,Right,Holder,Society,Share\nW1,copyright,A,PRS,60\n";
        save(text(first), P);
        Result next = read(first + "W1,copyright,B,BMI,40\n", P);
        assertThat(next.questions()).isEmpty();
        assertThat(next.lines()).containsExactly("P|W1|COPYRIGHT|A|60", "P|W1|COPYRIGHT|B|40");
    }

    @Test
    void aRowWithAnUnreadTitleOfItsOwnIsNoContinuation() throws IOException {
        String first = "track_id,Composition Name,right,holder,share\nT1,Dawn,master,A,50\n";
        save(text(first + ",,,B,50\n"), P);
        assertThat(read(first + ",Dusk,,B,50\n", P).problems()).contains("BLANK A3");
    }

    private SheetFile sheets(String... names) throws IOException {
        Workbook workbook = workbook("xls");
        for (int i = 0; i < names.length; i++) {
            sheet(workbook, names[i], row("track_id", "holder", "share"), row("T" + i, "A", 100));
        }
        return file(workbook);
    }
}
