package io.sharerate.sheet.book;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** An open file of any supported format, for use by one thread. What is wrong with it is a {@link Refusal}. */
public interface Book extends Closeable {
    List<Page> pages();

    @Override
    default void close() throws IOException {}
}
