package io.sharerate.system.harness;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Opens a downloaded workbook with POI, which shares no code with the product's writer. */
public final class WorkbookReader {
    private WorkbookReader() {}

    /** The rows of all sheets, each as its cells with a bar between them. */
    public static List<String> rows(byte[] xlsx) {
        DataFormatter formatter = new DataFormatter(Locale.US);
        List<String> rows = new ArrayList<>();
        try (XSSFWorkbook workbook = new XSSFWorkbook(new ByteArrayInputStream(xlsx))) {
            for (Sheet sheet : workbook) {
                for (Row row : sheet) {
                    List<String> cells = new ArrayList<>();
                    for (int column = 0; column < row.getLastCellNum(); column++) {
                        cells.add(formatter.formatCellValue(row.getCell(column)));
                    }
                    rows.add(String.join("|", cells));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    public static String text(byte[] xlsx) {
        return String.join("\n", rows(xlsx));
    }
}
