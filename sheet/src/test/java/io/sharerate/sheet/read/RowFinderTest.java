package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.FileSplit;
import io.sharerate.sheet.SplitRows;
import io.sharerate.sheet.format.SheetFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowFinderTest extends SheetReaderTestBase {
    @Test
    void everySplitOfAShuffledFileHasExactlyItsOwnRows() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String key : List.of("A,T1,MASTER", "A,T1,COPYRIGHT", "A,t1,MASTER", "A,T11,MASTER", "B,T1,MASTER")) {
            IntStream.range(0, 4).forEach(holder -> lines.add(key + ",H" + holder + ",25"));
        }
        Collections.shuffle(lines, new Random(18));
        Map<String, List<String>> expected = new TreeMap<>();
        for (int i = 0; i < lines.size(); i++) {
            expected.computeIfAbsent(lines.get(i).replaceFirst(",H.*", ""), key -> new ArrayList<>())
                    .add((i + 2) + ": " + lines.get(i));
        }
        List<SheetFile> upload = List.of(text(HEADER + String.join("\n", lines) + "\n"));

        Map<String, List<String>> found = new TreeMap<>();
        for (FileSplit each : read(reader(), upload).splits()) {
            Split split = each.split();
            found.put(split.partner() + "," + split.trackId() + "," + split.right(), shown(find(upload, split)));
        }

        assertThat(found).isEqualTo(expected);
    }

    @Test
    void rowsHaveExcelsNumbersAndAreNotFilledDown() throws IOException {
        assertThat(rowsOf("T2", text("""
                March rates

                partner,track_id,title,holder,share,memo
                A,T1,One,H1,100,"two
                lines"

                A,T2,Two,H1,50,
                ,,,H2,30,
                〃,〃,〃,H3,20,late
                A,T3,Three,H1,100,
                """))).containsExactly("6: A,T2,Two,H1,50", "7: ,,,H2,30", "8: 〃,〃,〃,H3,20,late");
    }

    @Test
    void aRowWithNumberedColumnsIsListedOnce() throws IOException {
        SheetFile file =
                text("partner,track_id,Writer 1,Share 1,Writer 2,Share 2\nA,T1,Kim,100,,\nA,T2,Kim,60,Lee,40\n");

        assertThat(rowsOf("T2", file)).containsExactly("3: A,T2,Kim,60,Lee,40");
    }

    @Test
    void rowsThatAFilterLeftOutAreNotTheSplits() throws IOException {
        SheetFile file = text("partner,track_id,holder,share,land\nA,T1,H1,100,JP\nA,T1,H1,100,KR\n");

        assertThat(rowsOf("T1", file, "only=land=KR")).containsExactly("3: A,T1,H1,100,KR");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void aSplitIsFoundAcrossSheetsAndMergedCells(String format) throws IOException {
        Workbook book = workbook(format);
        Object[] header = row("partner", "track_id", "holder", "share");
        sheet(book, "Old", header, row("A", "T0", "H1", 100), row("A", "T1", "H1", 50), row("A", null, "H2", 30))
                .addMergedRegion(new CellRangeAddress(2, 3, 1, 1));
        sheet(book, "New", row("Additions"), header, row("A", "T1", "H3", 20));

        assertThat(rowsOf("T1", file(book)))
                .containsExactly("Old 3: A,T1,H1,50", "Old 4: A,,H2,30", "New 3: A,T1,H3,20");
    }

    @Test
    void aFileInAnArchiveIsNamed() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String track : List.of("T1", "T2")) {
                zip.putNextEntry(new ZipEntry(track + ".csv"));
                zip.write((HEADER + "A," + track + ",MASTER,H1,100\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        SheetFile archive = file(bytes.toByteArray());

        SplitRows found = find(List.of(archive), split("T2", line("H1", 100, null)));

        assertThat(found.sheets()).extracting(SplitRows.SheetRows::file).containsExactly(archive.name() + "/T2.csv");
    }

    @Test
    void aFileThatGivesOtherLinesGivesNoRows() throws IOException {
        List<SheetFile> upload = List.of(text(HEADER + "A,T1,MASTER,H1,60\nA,T1,MASTER,H2,40\n"));

        assertThat(List.of(
                        split("T1", line("H1", 60, null), line("H2", 30, null)),
                        split("T1", line("H1", 60, null)),
                        split("T1", line("H1", 60, null), line("H2", 40, null), line("H3", 0, null)),
                        split("T9", line("H1", 100, LocalDate.of(2026, 3, 9)))))
                .allSatisfy(stored -> assertThat(find(upload, stored).sheets()).isEmpty());
    }

    @Test
    void aLineThatHasEndedSinceHasNoRowAndEarlierHoldersAreToldApart() throws IOException {
        List<SheetFile> upload =
                List.of(text(HEADER + "A,T1,MASTER,H1,100,2026-03-10,2026-03-20\nA,T1,MASTER,H2,100,2026-03-21,\n"));
        Line first = new Line(null, "H1", null, 100 * Line.ONE_PERCENT, MARCH.atDay(10), MARCH.atDay(20));
        Line second = new Line(null, "H2", null, 100 * Line.ONE_PERCENT, MARCH.atDay(21), null);

        SplitRows carried = find(upload, split("T1", second));
        SplitRows joined = find(upload, split("T1", line("H0", 100, MARCH.atDay(9)), first, second));

        assertThat(shown(carried)).containsExactly("3: A,T1,MASTER,H2,100,2026-03-21");
        assertThat(carried.sentFrom()).isNull();
        assertThat(shown(joined)).hasSize(2);
        assertThat(joined.sentFrom()).isEqualTo(MARCH.atDay(10));
    }

    @Test
    void anIsrcThatWasStoredInSmallLettersIsFound() throws IOException {
        List<SheetFile> upload = List.of(text("partner,isrc,right_type,holder,share\nA,qza012600003,MASTER,H1,100\n"));

        assertThat(shown(find(upload, split("qza012600003", line("H1", 100, null)))))
                .hasSize(1);
    }

    @Test
    void aHugeSplitKeepsItsRowNumbersButNotAllItsCells() throws IOException {
        StringBuilder csv = new StringBuilder("partner,track_id,holder,share,memo\n");
        IntStream.range(0, 1_000).forEach(n -> csv.append("A,T1,H" + n + ",0.1%," + "x".repeat(6_000) + "\n"));

        List<String> rows = rowsOf("T1", text(csv.toString()));

        assertThat(rows).hasSize(1_000).endsWith("1001: ");
        assertThat(rows.get(0)).startsWith("2: A,T1,H0,0.1%,xxx");
    }

    private List<String> rowsOf(String track, SheetFile file, String... settings) throws IOException {
        Split split = read(file, settings).splits().stream()
                .map(FileSplit::split)
                .filter(each -> each.trackId().equals(track))
                .findFirst()
                .orElseThrow();
        return shown(find(List.of(file), split, settings));
    }

    private SplitRows find(List<SheetFile> upload, Split split, String... settings) throws IOException {
        return reader().findRows(upload, MARCH, settings(settings), this, split, Set.of(split.right()));
    }

    private static List<String> shown(SplitRows found) {
        return found.sheets().stream()
                .flatMap(sheet -> sheet.rows().stream()
                        .map(row -> (Objects.toString(sheet.sheet(), "") + " " + row.number()).strip() + ": "
                                + String.join(",", row.cells())))
                .toList();
    }

    private static Split split(String track, Line... lines) {
        return new Split("A", track, RightType.MASTER, null, List.of(lines));
    }

    private static Line line(String holder, int percent, LocalDate end) {
        return new Line(null, holder, null, percent * Line.ONE_PERCENT, null, end);
    }
}
