package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.Report;
import io.sharerate.sheet.header.ColumnMapping;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No filled cell of a table goes unnoticed: it is read, or it is in something that the report lists as left out. */
class EveryCellTest extends SheetReaderTestBase {
    private static final List<String> EXTRAS = List.of("Album", "비고", "", "ISRC", "IPI", "Status", "No.");

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void changingOneCellChangesTheRatesRaisesAProblemOrIsListedAsLeftOut(int seed) throws IOException {
        List<List<String>> table = table(new Random(seed));
        String[] settings = table.get(0).contains("Status") && seed % 2 == 0
                ? new String[] {"partner=P", "skip=Status=ended"}
                : new String[] {"partner=P"};
        Result before = read(csv(table), settings);
        assertThat(before.report().errors()).as(csv(table)).isZero();
        assertThat(before.lines()).isNotEmpty();

        for (int row = 1; row < table.size(); row++) {
            for (int column = 0; column < table.get(0).size(); column++) {
                String cell = table.get(row).get(column);
                if (cell.isEmpty()) {
                    continue;
                }
                table.get(row).set(column, changed(cell));
                Result after = read(csv(table), settings);
                boolean noticed = !digests(after).equals(digests(before))
                        || !before.problems().containsAll(after.problems())
                        || isListed(after.report(), row + 1, column);
                assertThat(noticed)
                        .as("%s%d of%n%s", ColumnMapping.letter(column), row + 1, csv(table))
                        .isTrue();
                table.get(row).set(column, cell);
            }
        }
    }

    /** In these tables, the rows that are passed over for one reason are adjacent. */
    private static boolean isListed(Report report, int row, int column) {
        return report.leftOut().stream()
                .anyMatch(part -> part.column() != null
                        ? part.column().equals(ColumnMapping.letter(column))
                        : row >= part.firstRow() && row < part.firstRow() + part.rows());
    }

    private static String changed(String cell) {
        return switch (cell) {
            case "master" -> "copyright";
            case "live" -> "ended";
            case "2026-01-01" -> "2026-02-01";
            default -> cell.matches("\\d+") ? String.valueOf(Integer.parseInt(cell) - 1) : cell + "x";
        };
    }

    private static List<List<String>> table(Random random) {
        int shape = random.nextInt(4);
        boolean numbered = shape == 0;
        List<String> header = new ArrayList<>(List.of("track_id", "title", "right_type", "start_date", "end_date"));
        header.addAll(
                numbered ? List.of("Holder 1", "Share 1", "Holder 2", "Share 2") : List.of("holder", "role", "share"));
        EXTRAS.stream().filter(unused -> random.nextInt(3) == 0).forEach(header::add);
        Collections.shuffle(header, random);

        List<List<String>> table = new ArrayList<>(List.of(header));
        for (int track = 1; track <= 4; track++) {
            // The third has ended by its status, and the fourth by its date.
            for (int line = 0; line < (numbered || track > 2 ? 1 : 2); line++) {
                List<String> row = new ArrayList<>();
                for (String heading : header) {
                    boolean detail = List.of("track_id", "title", "right_type").contains(heading);
                    String filled = cell(heading, track, line);
                    row.add(!detail || line == 0 || shape == 1 ? filled : shape == 2 ? "" : "〃");
                }
                table.add(row);
            }
        }
        if (random.nextBoolean()) {
            table.add(header.stream()
                    .map(heading -> heading.equals("track_id") ? "합계" : heading.matches("(?i)share.*") ? "99" : "")
                    .collect(Collectors.toList()));
        }
        return table;
    }

    private static String cell(String heading, int track, int line) {
        return switch (heading) {
            case "track_id" -> "T" + track;
            case "title" -> "Song " + track;
            case "right_type" -> "master";
            case "start_date" -> "2026-01-01";
            case "end_date" -> track == 4 ? "2026-02-15" : "";
            case "holder", "Holder 1" -> "A" + line;
            case "Holder 2" -> track > 2 ? "" : "B";
            case "share", "Share 1" -> track > 2 ? "100" : "50";
            case "Share 2" -> track > 2 ? "" : "50";
            case "Status" -> track == 3 ? "ended" : "live";
            default -> "v" + track;
        };
    }

    private static List<?> digests(Result result) {
        return result.splits().stream()
                .map(split -> List.of(split.split().trackId(), split.split().right(), split.digest()))
                .toList();
    }

    private static String csv(List<List<String>> table) {
        return table.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
    }
}
