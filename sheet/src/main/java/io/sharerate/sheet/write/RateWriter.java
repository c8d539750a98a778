package io.sharerate.sheet.write;

import io.sharerate.model.Split;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Streams an export that reads back as the same splits. Closing it finishes the file and leaves the stream open. */
public interface RateWriter extends Closeable {
    static RateWriter csv(OutputStream out) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }

    static RateWriter xlsx(OutputStream out) throws IOException {
        throw new UnsupportedOperationException("Not written yet");
    }

    void write(Split split) throws IOException;
}
