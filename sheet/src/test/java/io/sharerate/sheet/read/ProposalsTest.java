package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.Cause;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProposalsTest extends SheetReaderTestBase {
    /** Reads the file as proposed, which must leave nothing to ask. */
    private Result answered(SheetFile file, String... given) throws IOException {
        Result rejected = read(file, given);
        assertThat(rejected.rejected()).isTrue();
        Result result = read(
                file,
                Stream.concat(Stream.of(given), Stream.of(rejected.proposal())).toArray(String[]::new));
        assertThat(result.questions()).as("after %s", rejected.questions()).isEmpty();
        assertThat(result.problems()).isEmpty();
        return result;
    }

    @Test
    void encodingPartnerUnitDatesAndRightsAreAskedInOneRound() throws IOException {
        known.put("가람", new KnownPartner("GARAM", false, null));
        SheetFile file = text("""
                가람 3월 지분
                곡코드,권리구분,권리자코드,지분율,시작일
                T1,음반,A,0.6,01/02/2026
                T1,음반,B,0.4,01/03/2026
                T1,작곡,C,1,01/02/2026
                """, Charset.forName("x-windows-949"));

        Result rejected = read(file);
        assertThat(rejected.lines()).isEmpty();
        assertThat(rejected.proposal())
                .containsExactlyInAnyOrder(
                        "encoding=cp949",
                        "partner=GARAM",
                        "shareUnit=fraction",
                        "dateOrder=dmy",
                        "right=음반=MASTER",
                        "right=작곡=COPYRIGHT");
        assertThat(rejected.report().causes())
                .containsOnlyKeys(
                        Cause.BAD_ENCODING,
                        Cause.NO_PARTNER,
                        Cause.AMBIGUOUS_SHARES,
                        Cause.AMBIGUOUS_DATE,
                        Cause.BAD_RIGHT);
        assertThat(answered(file).lines()).contains("GARAM|T1|MASTER|B|40|2026-03-01");
    }

    @Test
    void whatHidesBehindAnUnknownPartnerIsAskedToo() throws IOException {
        assertThat(read("track_id,right_type,holder,share\nT1,master,A,0.5\n").questions())
                .containsExactly("NO_PARTNER", "AMBIGUOUS_SHARES D shareUnit=fraction");
    }

    @Test
    void theShareThatMakesTracksWholeAndTheNameThatVariesAreProposed() throws IOException {
        SheetFile file = text("""
                Member,Song #,Song Name,Parties,Affiliation,Owned %,Collected %,Work Status
                Pier Songs,7001,Dawn,W1,X,30,30,Registered
                Pier Songs,7001,Dawn,W2,Y,20,20,Registered
                Pier Songs,7001,Dawn,E1,X,0,50,Registered
                Pier Songs,7002,Dusk,W1,X,50,100,Withdrawn
                """);
        assertThat(answered(file, "partner=P").lines())
                .containsExactly("P|7001|COPYRIGHT|W1|30", "P|7001|COPYRIGHT|W2|20", "P|7001|COPYRIGHT|E1|50");
    }

    @Test
    void totalsOf200AreSeenBehindMissingColumns() throws IOException {
        SheetFile file = text("""
                WorkNumber,Writer or Publisher,Participant,Share
                7001,W,W1,50
                7001,W,W2,50
                7001,P,E1,100
                """);
        assertThat(answered(file, "partner=P").lines())
                .containsExactly("P|7001|COPYRIGHT|W1|25", "P|7001|COPYRIGHT|W2|25", "P|7001|COPYRIGHT|E1|50");
    }

    @Test
    void aTotalOf200ThatATerritoryOrAnOldHolderExplainsIsNotHalved() throws IOException {
        assertThat(read(
                                "track_id,right_type,Publisher ID,holder,share,Territory\nT1,master,,A,100,KR\nT1,master,,B,100,JP\n",
                                "partner=P")
                        .proposal())
                .containsExactly("only=Territory=KR");
        assertThat(read(HEADER + "P,T1,master,A,100,,\nP,T1,master,B,100,,\n").proposal())
                .isEmpty();
    }

    @Test
    void rowsWithNoShareAreProposedForSkippingOnlyIfNoShareIsMissed() throws IOException {
        assertThat(read(HEADER + "P,T1,master,A,,,\nP,T1,master,B,100,,\n").proposal())
                .containsExactly("skip=share=");
        assertThat(read(HEADER + "P,T1,master,A,,,\nP,T1,master,B,60,,\n").proposal())
                .isEmpty();
    }

    @Test
    void numberedColumnsAreProposedTogether() throws IOException {
        SheetFile file = text("곡코드,받는분1,몫1,받는분2,몫2\nT1,W1,60,W2,40\nT2,W3,100,,\n");
        String[] proposal = read(file, "partner=P").proposal();
        assertThat(read(
                                file,
                                Stream.concat(Stream.of("partner=P"), Stream.of(proposal))
                                        .toArray(String[]::new))
                        .lines())
                .containsExactly("P|T1|ALL|W1|60", "P|T1|ALL|W2|40", "P|T2|ALL|W3|100");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "곡코드,지분율,\\n,작사,작곡\\nT1,50,50",
                "track_id,holder,Writer Part %,Publisher Part %\\nT1,A,50,50",
                "track_id,name,몫1,몫2\\nT1,A,60,40\\nT1,B,0,0",
                "track_id,share,X\\nT1,much,Ara Lune"
            })
    void nothingIsProposedThatWouldLoseAHolder(String csv) throws IOException {
        Result result = read(csv.replace("\\n", "\n") + "\n", "partner=P");
        assertThat(result.rejected()).isTrue();
        assertThat(result.proposal()).noneMatch(given -> given.endsWith("=share") || given.endsWith("=ignore"));
    }

    @Test
    void aSheetWithNoHeaderIsProposedByLetterAndLosesNoRow() throws IOException {
        SheetFile file = text("T-100,W1,60\nT-100,W2,40\nT-200,W3,100\n");
        assertThat(answered(file, "partner=P", "right=MASTER").lines())
                .containsExactly("P|T-100|MASTER|W1|60", "P|T-100|MASTER|W2|40", "P|T-200|MASTER|W3|100");
    }
}
