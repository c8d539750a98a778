package io.sharerate.sheet.write;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** An empty sheet for a partner to fill in. */
public final class Template {
    private Template() {}

    public static void write(Locale locale, OutputStream out) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }
}
