package io.sharerate.sheet.book;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A sheet's blocks, in order. */
interface Blocks extends Closeable {
    /** Null after the last. */
    @Nullable
    Block next() throws IOException;

    @Override
    default void close() throws IOException {}
}
