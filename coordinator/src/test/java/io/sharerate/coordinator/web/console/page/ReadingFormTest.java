package io.sharerate.coordinator.web.console.page;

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

class ReadingFormTest {
    private static final Report NO_PROBLEMS = Report.EMPTY;
    private static final ReadSettings MAPPED = new ReadSettings(
            null, false, null, null, null, null, Map.of("Cut, %", "share"), Map.of(), Map.of(), Map.of());

    @Test
    void sheetsOfOneLayoutAreShownOnceAndMappedByLetterUnlessMappedAlready() {
        ReadingForm settling = settle(sheet("March", "Code", "Cut, %"), sheet("More", "Code", "Cut, %"));

        assertThat(settling.sheetNames()).containsExactly("March", "More");
        assertThat(settling.sheets()).hasSize(1);
        assertThat(settling.sheets().get(0).columns())
                .extracting(ReadingForm.Column::key, ReadingForm.Column::chosen)
                .containsExactly(tuple("A", ""), tuple("Cut, %", "share"));
    }

    @Test
    void sheetsOfDifferentLayoutsAreMappedByHeader() {
        ReadingForm settling = settle(sheet("March", "Code", "Cut, %"), sheet("More", "Cut, %", "Number"));

        assertThat(settling.sheets())
                .flatExtracting(ReadingForm.Sheet::columns)
                .extracting(ReadingForm.Column::key)
                .containsExactly("Code", "Cut, %", "Cut, %", "Number");
    }

    private static ReadingForm settle(Sample.Sheet... sheets) {
        return ReadingForm.of(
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
