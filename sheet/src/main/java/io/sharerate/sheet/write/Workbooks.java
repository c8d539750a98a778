package io.sharerate.sheet.write;

import io.sharerate.sheet.format.FormatLimits;
import io.sharerate.sheet.text.Text;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.Deflater;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** What every workbook that the product writes has in common. */
final class Workbooks {
    private static final int NARROWEST = 14;
    private static final int WIDEST = 60;

    private Workbooks() {}

    static Workbook create(OutputStream out) {
        Workbook workbook = new Workbook(CloseShieldOutputStream.wrap(out), "sharerate", "1.0");
        workbook.setCompressionLevel(Deflater.BEST_SPEED);
        return workbook;
    }

    /** A sheet whose first row is a frozen header. */
    static Worksheet sheet(Workbook workbook, String name, List<String> header) {
        Worksheet sheet = workbook.newWorksheet(name);
        headings(sheet, 0, header);
        for (int column = 0; column < header.size(); column++) {
            sheet.width(
                    column,
                    Math.min(WIDEST, Math.max(NARROWEST, 2 * header.get(column).length())));
        }
        sheet.freezePane(0, 1);
        return sheet;
    }

    static void headings(Worksheet sheet, int row, List<String> headings) {
        for (int column = 0; column < headings.size(); column++) {
            text(sheet, row, column, headings.get(column));
            sheet.style(row, column).bold().fillColor("E7E6E6").set();
        }
    }

    /** A text cell, which is never a formula. */
    static void text(Worksheet sheet, int row, int column, String text) {
        if (!text.isEmpty()) {
            sheet.inlineString(row, column, escaped(Text.cut(text, FormatLimits.CELL_CHARS - 1)));
        }
    }

    /** Excel's own escapes, for what XML cannot hold and for text that looks like one. */
    private static String escaped(String text) {
        StringBuilder escaped = null;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < ' ' && c != '\n' && c != '\t') || c >= 0xFFFE || (c == '_' && text.startsWith("x", i + 1))) {
                escaped = escaped != null ? escaped : new StringBuilder(text.substring(0, i));
                escaped.append("_x")
                        .append(HexFormat.of().withUpperCase().toHexDigits(c))
                        .append('_');
            } else if (escaped != null) {
                escaped.append(c);
            }
        }
        return escaped == null ? text : escaped.toString();
    }
}
