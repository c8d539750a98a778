package io.sharerate.sheet.write;

import io.sharerate.sheet.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** An upload's problems as a workbook. */
public final class ProblemWorkbook {
    private ProblemWorkbook() {}

    public static void write(Report report, Locale locale, OutputStream out) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }
}
