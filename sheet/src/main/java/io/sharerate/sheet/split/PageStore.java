package io.sharerate.sheet.split;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A list of char arrays, in memory or in a scratch file. */
abstract class PageStore implements Closeable {
    abstract void add(char[] page) throws IOException;

    abstract int size();

    abstract char[] get(int index) throws IOException;

    @Override
    public abstract void close();

    static final class InMemory extends PageStore {
        private final List<char[]> pages = new ArrayList<>();

        @Override
        void add(char[] page) {
            pages.add(page);
        }

        @Override
        int size() {
            return pages.size();
        }

        @Override
        char[] get(int index) {
            return pages.get(index);
        }

        @Override
        public void close() {
            // Whoever still reads must fail rather than see fewer pages.
            Collections.fill(pages, null);
        }
    }

    static final class OnDisk extends PageStore {
        private final FileChannel file;
        private final List<Long> ends = new ArrayList<>(List.of(0L));

        OnDisk(ScratchSpace scratch) throws IOException {
            Path path = Files.createTempFile(Files.createDirectories(scratch.directory()), "rows-", ".tmp");
            // On Unix this unlinks the file at once, so that not even a crash leaves it behind.
            file = FileChannel.open(
                    path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        }

        @Override
        void add(char[] page) throws IOException {
            ByteBuffer bytes = buffer(page.length * Character.BYTES);
            bytes.asCharBuffer().put(page);
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
            ends.add(file.position());
        }

        @Override
        int size() {
            return ends.size() - 1;
        }

        @Override
        char[] get(int index) throws IOException {
            long start = ends.get(index);
            ByteBuffer bytes = buffer((int) (ends.get(index + 1) - start));
            while (bytes.hasRemaining()) {
                if (file.read(bytes, start + bytes.position()) < 0) {
                    throw new EOFException("A scratch file is shorter than what was written to it");
                }
            }
            char[] page = new char[bytes.capacity() / Character.BYTES];
            bytes.flip().asCharBuffer().get(page);
            return page;
        }

        @Override
        public void close() {
            try {
                file.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static ByteBuffer buffer(int size) {
            return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        }
    }
}
