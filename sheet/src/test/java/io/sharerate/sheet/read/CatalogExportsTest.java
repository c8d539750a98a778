package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wide files in the shapes that societies and distributors export. */
class CatalogExportsTest extends SheetReaderTestBase {
    private static final String P = "partner=P";

    @Test
    void societiesThatDifferWithinASplitAreNotTakenForPartnersUnasked() throws IOException {
        known.put("BMI", new KnownPartner("BMI", false, null));
        String first = "Work ID,Right,Holder,Society,Share\nW1,copyright,A,BMI,60\n";
        assertThat(read(first + "W1,copyright,B,PRS,40\n").questions())
                .containsExactly("SOCIETIES D column=Society=ignore");
        assertThat(read(first + "W1,performer,B,PPL,40\nW2,copyright,B,PRS,40\n")
                        .questions())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name", "Interested Parties"})
    void namesAreProposedBesideCodesThatSomeHoldersLack(String heading) throws IOException {
        Result result =
                read("Song #,Right," + heading + ",IPI,Share\n701,copyright,Ara,111,60\n701,copyright,Bo,,40\n", P);
        assertThat(result.proposal()).containsExactly("column=Song #=track_id", "column=" + heading + "=holder_name");
    }

    @Test
    void aCatalogOfWorksThatListsRecordingsIsCopyrightAndHalfANameIsNoHolder() throws IOException {
        Result result = read("""
                MLC Song Code,Writer Last Name,Publisher Number,Publisher Name,Collection Share,Recording ISRC
                PX01,Lune,P1,Tin Songs,60,USABC2600001
                PX01,Finch,P2,Oak Songs,40,USABC2600001
                """, P);
        assertThat(result.proposal()).contains("right=COPYRIGHT", "column=Publisher Name=holder_name");
    }

    @Test
    void anAddressIsNotProposedAsTheNameBesideACode() throws IOException {
        assertThat(read("track_id,right,Payee,Payee Email,share\nT1,master,Ara,ara@example.com,100\n", P)
                        .proposal())
                .containsExactly("column=Payee Email=ignore");
    }

    @Test
    void aPeriodAndARightAreProposedAndNotIgnored() throws IOException {
        Result result = read("""
                ISRC,Holder,Share,Kind,Rights Begin Date,Termination Date
                USABC2600001,A,100,Master,2020-01-01,2025-12-31
                USABC2600002,A,100,Copyright,2020-01-01,
                """, P);
        assertThat(result.proposal())
                .containsExactlyInAnyOrder(
                        "column=Kind=right_type",
                        "column=Rights Begin Date=start_date",
                        "column=Termination Date=end_date");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Writers,Writer %,Publishers,Publisher %",
                "Label,Label %,Artist,Artist %",
                "Writer A,Share A,Writer B,Share B",
                "Collaborator 1 Email,Collaborator 1 Split,Collaborator 2 Email,Collaborator 2 Split"
            })
    void eachPartyWithAShareOfItsOwnIsALine(String headings) throws IOException {
        Result result = read("track_id,right," + headings + "\nT1,master,A,60,B,40\n", P);
        assertThat(result.questions()).containsExactly("UNFOLDED");
        assertThat(result.lines()).containsExactly("P|T1|MASTER||60", "P|T1|MASTER||40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Artist %", "Artist (%)", "Writer %"})
    void aPercentageIsNeitherHarmlessNorAName(String heading) throws IOException {
        assertThat(read("track_id,right,holder,share," + heading + "\nT1,master,A,60,40\n", P)
                        .problems())
                .contains("AMBIGUOUS_COLUMN E1");
    }

    @Test
    void aSecondShareThatIsNotFilledYetIsNotProposedToBeIgnored() throws IOException {
        assertThat(read("track_id,right,holder,share,New Share\nT1,master,A,100,-\n", P)
                        .questions())
                .containsExactly("UNREAD_COLUMN E");
    }

    @Test
    void aReleasesDetailsAskNothing() throws IOException {
        Result result = read("""
                S/N,track_id,right,holder,share,Catalog Number,Release Year,Sub-genre,Explicit
                1,T1,master,A,100,C-1,2020,Folk,N
                """, P);
        assertThat(result.questions()).isEmpty();
    }

    @Test
    void aTotalMayAlsoSumTheHoldersCodes() throws IOException {
        Result result = read(HEADER + "P,T1,master,3100,60,,\nP,T1,master,66,40,,\nTotal,,,3166,100,,\n");
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactlyInAnyOrder("P|T1|MASTER|3100|60", "P|T1|MASTER|66|40");
    }

    @Test
    void aPartnerInFullWidthLettersIsTheSamePartner() throws IOException {
        assertThat(read(HEADER + "AB,T1,master,A,60,,\nＡＢ,T1,master,B,40,,\n").lines())
                .containsExactly("AB|T1|MASTER|A|60", "AB|T1|MASTER|B|40");
    }
}
