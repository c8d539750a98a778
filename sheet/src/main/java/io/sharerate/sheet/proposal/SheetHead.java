package io.sharerate.sheet.proposal;

import io.sharerate.sheet.format.TextRow;
import io.sharerate.sheet.header.Header;
import io.sharerate.sheet.problem.SourceSheet;
import io.sharerate.sheet.value.ShareParser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A sheet's first rows, from which answers are proposed. */
public record SheetHead(SourceSheet source, List<TextRow> rows) {

    public Header header() {
        return source.header();
    }

    public String heading(int column) {
        return Header.cell(header().headings(), column);
    }

    /** The column's filled cells below the header. */
    public List<String> values(int column) {
        return data().stream()
                .map(row -> Header.cell(row, column))
                .filter(value -> !value.isEmpty())
                .toList();
    }

    /** Whether the likeliest header is a row of data, whose cells must not be taken for headings. */
    boolean headless() {
        return header().headings().stream().anyMatch(ShareParser::readable);
    }

    IntStream columns() {
        return IntStream.range(0, header().headings().size());
    }

    List<List<String>> data() {
        int lastAbove = headless() ? header().row() - 1 : header().lastRow();
        return rows.stream()
                .filter(row -> row.number() > lastAbove)
                .map(TextRow::cells)
                .toList();
    }

    /** The rows of each track. A row with no ID goes with the one before. */
    Collection<List<List<String>>> tracks(int trackColumn) {
        Map<String, List<List<String>>> tracks = new LinkedHashMap<>();
        String track = "";
        for (List<String> row : data()) {
            track = Header.cell(row, trackColumn).isEmpty() ? track : Header.cell(row, trackColumn);
            tracks.computeIfAbsent(track, unused -> new ArrayList<>()).add(row);
        }
        return tracks.values();
    }

    /** How many different values the column has within each track, summed over the tracks. */
    long variety(int trackColumn, int column) {
        return tracks(trackColumn).stream()
                .mapToLong(track -> track.stream()
                        .map(row -> Header.cell(row, column))
                        .filter(value -> !value.isEmpty())
                        .distinct()
                        .count())
                .sum();
    }

    /** Whether a track's shares in these columns make a whole, in any unit. */
    static boolean isWhole(List<List<String>> track, List<Integer> shareColumns) {
        double total = track.stream()
                .flatMap(row -> shareColumns.stream().map(column -> ShareParser.parse(Header.cell(row, column))))
                .filter(Objects::nonNull)
                .mapToDouble(ShareParser.Share::value)
                .sum();
        return IntStream.of(1, 100, 200).anyMatch(whole -> Math.abs(total / whole - 1) < 0.001);
    }
}
