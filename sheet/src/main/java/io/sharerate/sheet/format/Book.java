package io.sharerate.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** An open file of any supported format, for use by one thread. What is wrong with it is a {@link FileRefusedException}. */
public interface Book extends Closeable {
    List<Sheet> sheets();

    @Override
    default void close() throws IOException {}
}
