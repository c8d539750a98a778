package io.sharerate.system.fault;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes workbooks that are small on disk and large in memory. Neither has a valid row, so both are rejected. */
final class InflatingWorkbook {
    private static final int TEXT_CHARS = 32_000;
    private static final String RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private static final String HEADER =
            "<row><c t=\"inlineStr\"><is><t>track_id</t></is></c><c t=\"inlineStr\"><is><t>share</t></is></c></row>";

    private InflatingWorkbook() {}

    /** Its one cell names the last text, so all of them are read. */
    static Path withSharedCharacters(Path file, int characters) throws IOException {
        int texts = characters / TEXT_CHARS;
        return write(file, texts, TEXT_CHARS, 1, "<row>" + cell(texts - 1) + "</row>");
    }

    static Path withSheets(Path file, int sheets, int columns) throws IOException {
        return write(file, 1, 200, sheets, HEADER + ("<row>" + cell(0).repeat(columns) + "</row>").repeat(19));
    }

    private static String cell(int text) {
        return "<c t=\"s\"><v>" + text + "</v></c>";
    }

    private static Path write(Path file, int texts, int length, int sheets, String rows) throws IOException {
        String text = "<si><t>" + "x".repeat(length) + "</t></si>";
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            part(
                    zip,
                    "_rels/.rels",
                    "<Relationships>",
                    1,
                    n -> link("w", "officeDocument", "xl/workbook.xml"),
                    "</Relationships>");
            part(
                    zip,
                    "xl/workbook.xml",
                    "<workbook xmlns:r=\"" + RELATION + "\"><sheets>",
                    sheets,
                    n -> "<sheet name=\"S%1$d\" r:id=\"s%1$d\"/>".formatted(n),
                    "</sheets></workbook>");
            part(
                    zip,
                    "xl/_rels/workbook.xml.rels",
                    "<Relationships>" + link("t", "sharedStrings", "texts.xml"),
                    sheets,
                    n -> link("s" + n, "worksheet", n + ".xml"),
                    "</Relationships>");
            part(zip, "xl/texts.xml", "<sst>", texts, n -> text, "</sst>");
            for (int sheet = 0; sheet < sheets; sheet++) {
                part(zip, "xl/" + sheet + ".xml", "<worksheet><sheetData>", 1, n -> rows, "</sheetData></worksheet>");
            }
        }
        return file;
    }

    private static String link(String id, String type, String target) {
        return "<Relationship Id=\"%s\" Type=\"%s/%s\" Target=\"%s\"/>".formatted(id, RELATION, type, target);
    }

    private static void part(
            ZipOutputStream zip, String name, String start, int count, IntFunction<String> item, String end)
            throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(start.getBytes(StandardCharsets.UTF_8));
        for (int n = 0; n < count; n++) {
            zip.write(item.apply(n).getBytes(StandardCharsets.UTF_8));
        }
        zip.write(end.getBytes(StandardCharsets.UTF_8));
    }
}
