package io.sharerate.sheet.format;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A sheet's blocks, in order. */
interface BlockSource extends Closeable {
    /** Returns null after the last block. */
    @Nullable
    RowBlock next() throws IOException;

    @Override
    default void close() throws IOException {}
}
