package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rows that start after the month that the file is read for. */
class LaterRowsTest extends SheetReaderTestBase {
    @Test
    void aSuccessorThatStartsNextMonthIsKept() throws IOException {
        Result result = read(HEADER + "P,T,,A,60,,\nP,T,,B,40,,2026-03-31\nP,T,,C,40,2026-04-01,\n");
        assertThat(result.problems()).isEmpty();
        assertThat(result.report().filtered()).isZero();
        assertThat(result.lines()).contains("P|T|ALL|C|40|2026-04-01").hasSize(3);
    }

    @Test
    void aTotalAbove100InAnyLaterMonthIsAnError() throws IOException {
        Result result = read(HEADER + "P,T,,A,100,,2026-03-31\nP,T,,B,60,2026-04-01,\nP,T,,C,50,2026-09-10,\n");
        assertThat(result.rejected()).isTrue();
        assertThat(result.message()).contains("110%", "2026-09-10");
    }

    @Test
    void aLaterSplitThatStartsBelow100IsAWarning() throws IOException {
        Result result = read(HEADER + "P,T,,A,100,,2026-03-31\nP,T,,B,60,2026-04-01,\n");
        assertThat(result.problems()).containsExactly("UNDER_100 E3");
    }

    @Test
    void theCellsOfALaterRowAreChecked() throws IOException {
        assertThat(read(HEADER + "P,T,,A,100,,\nP,U,,B,much,2026-04-01,\n").rejected())
                .isTrue();
    }

    @Test
    void onlyAFileOfChangesMayHaveNothingButLaterRows() throws IOException {
        SheetFile file = text(HEADER + "P,T,,B,100,2026-04-01,\n");
        assertThat(read(file).problems()).containsExactly("OTHER_MONTH");
        try (Reading changes = reader().read(List.of(file), MARCH, settings(), this, "P"::equals)) {
            assertThat(changes.report().problems()).isEmpty();
            assertThat(changes.splits().next().split().lines()).hasSize(1);
        }
    }
}
