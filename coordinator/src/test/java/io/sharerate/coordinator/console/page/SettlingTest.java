package io.sharerate.coordinator.console.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.Report;
import io.sharerate.sheet.Sample;
import io.sharerate.sheet.format.TextRow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettlingTest {
    private static final Report NO_PROBLEMS = Report.EMPTY;
    private static final ReadSettings MAPPED = new ReadSettings(
            null, false, null, null, null, null, Map.of("Cut, %", "share"), Map.of(), Map.of(), Map.of());

    @Test
    void sheetsOfOneLayoutAreShownOnceAndMappedByLetterUnlessMappedAlready() {
        Settling settling = settle(sheet("March", "Code", "Cut, %"), sheet("More", "Code", "Cut, %"));

        assertThat(settling.sheetNames()).containsExactly("March", "More");
        assertThat(settling.sheets()).hasSize(1);
        assertThat(settling.sheets().get(0).columns())
                .extracting(Settling.Column::key, Settling.Column::chosen)
                .containsExactly(tuple("A", ""), tuple("Cut, %", "share"));
    }

    @Test
    void sheetsOfDifferentLayoutsAreMappedByHeader() {
        Settling settling = settle(sheet("March", "Code", "Cut, %"), sheet("More", "Cut, %", "Number"));

        assertThat(settling.sheets())
                .flatExtracting(Settling.Sheet::columns)
                .extracting(Settling.Column::key)
                .containsExactly("Code", "Cut, %", "Cut, %", "Number");
    }

    private static Settling settle(Sample.Sheet... sheets) {
        return Settling.of(
                List.of(new FileSample("rates.xlsx", new Sample(List.of(sheets), List.of()))), MAPPED, NO_PROBLEMS);
    }

    private static Sample.Sheet sheet(String name, String a, String b) {
        return new Sample.Sheet(
                name,
                false,
                List.of(new TextRow(1, List.of(a, b))),
                1,
                false,
                a + b,
                List.of(new Sample.Column("A", a, null), new Sample.Column("B", b, null)));
    }
}
