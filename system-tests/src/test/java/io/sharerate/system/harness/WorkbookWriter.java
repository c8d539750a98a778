package io.sharerate.system.harness;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Streams rows into an .xlsx as Excel saves one: texts in a shared table, dates as serial numbers, and a new sheet when
 * one is full. It shares no code with the product, and is quick enough for ten million rows.
 */
public final class WorkbookWriter implements AutoCloseable {
    private static final int SHEET_ROWS = 1 << 20;
    private static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
    private static final String SCHEMAS = "http://schemas.openxmlformats.org/";
    private static final String MAIN = " xmlns=\"" + SCHEMAS + "spreadsheetml/2006/main\"";
    private static final String RELATION = SCHEMAS + "officeDocument/2006/relationships";
    // Without cellStyleXfs, POI throws and catches an exception for every number.
    private static final String STYLES = """
            <fonts><font><sz val="11"/></font></fonts><fills><fill/></fills><borders><border/></borders>\
            <cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>\
            <cellXfs><xf numFmtId="0"/><xf numFmtId="14" applyNumberFormat="1"/></cellXfs>""";

    private final ZipOutputStream zip;
    private final Writer xml;
    private final List<String> header;
    private final Map<String, Integer> texts = new LinkedHashMap<>();
    private int sheets;
    private int row;

    public WorkbookWriter(Path file, List<String> header) throws IOException {
        this.zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        this.xml = new BufferedWriter(new OutputStreamWriter(zip, StandardCharsets.UTF_8), 1 << 16);
        this.header = header;
        startSheet();
    }

    /** Adds a row of up to 26 cells, each a text, a number, a date or null. */
    public void add(List<?> cells) {
        try {
            if (row == SHEET_ROWS) {
                xml.write("</sheetData></worksheet>");
                startSheet();
            }
            StringBuilder line = new StringBuilder("<row r=\"" + ++row + "\">");
            char column = 'A';
            for (Object cell : cells) {
                if (cell != null) {
                    line.append("<c r=\"")
                            .append(column)
                            .append(row)
                            .append(value(cell))
                            .append("</v></c>");
                }
                column++;
            }
            xml.append(line).append("</row>");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String value(Object cell) {
        if (cell instanceof LocalDate date) {
            return "\" s=\"1\"><v>" + ChronoUnit.DAYS.between(DAY_ZERO, date);
        }
        if (cell instanceof BigDecimal number) {
            return "\"><v>" + number.stripTrailingZeros().toPlainString();
        }
        return cell instanceof String text
                ? "\" t=\"s\"><v>" + texts.computeIfAbsent(text, unused -> texts.size())
                : "\"><v>" + cell;
    }

    private void startSheet() throws IOException {
        part("xl/worksheets/sheet" + ++sheets + ".xml", "<worksheet" + MAIN + "><sheetData>");
        row = 0;
        add(header);
    }

    @Override
    public void close() throws IOException {
        xml.write("</sheetData></worksheet>");
        part("xl/sharedStrings.xml", "<sst" + MAIN + " uniqueCount=\"" + texts.size() + "\">");
        for (String text : texts.keySet()) {
            xml.write("<si><t>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</t></si>");
        }
        xml.write("</sst>");
        part("xl/styles.xml", "<styleSheet" + MAIN + ">" + STYLES + "</styleSheet>");

        StringBuilder tabs = new StringBuilder();
        Map<String, String> kinds = new LinkedHashMap<>();
        for (int n = 1; n <= sheets; n++) {
            tabs.append("<sheet name=\"Rates %1$d\" sheetId=\"%1$d\" r:id=\"rId%1$d\"/>".formatted(n));
            kinds.put("worksheets/sheet" + n + ".xml", "worksheet");
        }
        kinds.put("sharedStrings.xml", "sharedStrings");
        kinds.put("styles.xml", "styles");
        part(
                "xl/workbook.xml",
                "<workbook" + MAIN + " xmlns:r=\"" + RELATION + "\"><sheets>" + tabs + "</sheets></workbook>");
        relations("xl/_rels/workbook.xml.rels", kinds);
        relations("_rels/.rels", Map.of("xl/workbook.xml", "officeDocument"));

        kinds.put("workbook.xml", "sheet.main");
        part("[Content_Types].xml", "<Types xmlns=\"" + SCHEMAS + "package/2006/content-types\">");
        xml.write(
                "<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>");
        for (Map.Entry<String, String> kind : kinds.entrySet()) {
            xml.write("<Override PartName=\"/xl/" + kind.getKey()
                    + "\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + kind.getValue()
                    + "+xml\"/>");
        }
        xml.write("</Types>");
        xml.close();
    }

    private void relations(String name, Map<String, String> kinds) throws IOException {
        part(name, "<Relationships xmlns=\"" + SCHEMAS + "package/2006/relationships\">");
        int id = 0;
        for (Map.Entry<String, String> kind : kinds.entrySet()) {
            xml.write("<Relationship Id=\"rId%d\" Type=\"%s/%s\" Target=\"%s\"/>"
                    .formatted(++id, RELATION, kind.getValue(), kind.getKey()));
        }
        xml.write("</Relationships>");
    }

    private void part(String name, String start) throws IOException {
        xml.flush();
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(LocalDateTime.of(2026, 1, 1, 0, 0)); // The same rows make the same file.
        zip.putNextEntry(entry);
        xml.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + start);
    }
}
