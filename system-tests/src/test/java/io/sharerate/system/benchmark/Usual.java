package io.sharerate.system.benchmark;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** The common design: deletes in chunks over an index, POI's streaming reader, and batched inserts. */
final class Usual extends Baseline {
    private static final int DELETE_ROWS = 50_000;

    Usual(Stack stack) {
        super(stack);
    }

    @Override
    String name() {
        return "usual";
    }

    /** In this order the generator's largest partners start early. */
    @Override
    void delete(YearMonth month) {
        for (String partner : db.sql("SELECT DISTINCT partner FROM flat_rate").query(String.class).list().stream()
                .sorted(Comparator.comparing(code -> code.contains("SMALL")))
                .toList()) {
            submit(connection -> {
                int deleted = DELETE_ROWS;
                while (deleted == DELETE_ROWS) {
                    deleted = deleteWhere(connection, month, "partner = '" + partner + "' LIMIT " + DELETE_ROWS);
                }
            });
        }
    }

    @Override
    void read(Path file, Consumer<String[]> rows) throws Exception {
        OPCPackage book = OPCPackage.open(file.toFile(), PackageAccess.READ);
        try {
            XSSFReader parts = new XSSFReader(book);
            XMLReader xml = XMLHelper.newXMLReader();
            var strings = new ReadOnlySharedStringsTable(book);
            for (Iterator<InputStream> sheets = parts.getSheetsData(); sheets.hasNext(); ) {
                xml.setContentHandler(new XSSFSheetXMLHandler(
                        parts.getStylesTable(), strings, new Cells(rows), new StoredNumbers(), false));
                try (InputStream sheet = sheets.next()) {
                    xml.parse(new InputSource(sheet));
                }
            }
        } finally {
            book.revert();
        }
    }

    @Override
    void store(Connection connection, List<String[]> rows) throws SQLException {
        try (PreparedStatement insert =
                connection.prepareStatement("INSERT INTO flat_rate " + COLUMNS + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)")) {
            for (String[] row : rows) {
                int position = 1;
                for (Object value : values(row)) {
                    insert.setObject(position++, value);
                }
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    private static final class StoredNumbers extends DataFormatter {
        @Override
        public String formatRawCellContents(double number, int formatIndex, String format) {
            return (long) number == number ? String.valueOf((long) number) : String.valueOf(number);
        }
    }

    private static final class Cells implements XSSFSheetXMLHandler.SheetContentsHandler {
        private final Consumer<String[]> rows;
        private String[] cells;

        Cells(Consumer<String[]> rows) {
            this.rows = rows;
        }

        @Override
        public void startRow(int number) {
            cells = new String[Rates.HEADER.size()];
        }

        @Override
        public void cell(String reference, String value, Comment comment) {
            cells[reference.charAt(0) - 'A'] = value;
        }

        @Override
        public void endRow(int number) {
            rows.accept(cells);
        }
    }
}
