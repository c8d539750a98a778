package io.sharerate.sheet.format;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** One inflating entry of a workbook, held to the size and checksum that it declares. */
final class PartInputStream extends InputStream {
    /** The XML parser holds one token whole, so this bounds its memory. */
    private static final int LONGEST_TOKEN = 8 << 20;

    private final InputStream in;
    private final ZipEntry entry;
    private final CRC32 checksum = new CRC32();
    private long position;
    private long lastToken;

    PartInputStream(ZipFile zip, ZipEntry entry) {
        this.entry = entry;
        try {
            this.in = zip.getInputStream(entry);
        } catch (IOException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    /** Marks the end of an XML token, from which the next one's length is counted. */
    void progress() {
        lastToken = position;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (position - lastToken > LONGEST_TOKEN) {
            throw FileRefusedException.rowTooLarge();
        }
        int count;
        try {
            OrderedTasks.stopIfInterrupted();
            count = in.read(buffer, offset, length);
        } catch (InterruptedIOException e) {
            throw new UncheckedIOException(e);
        } catch (IOException e) {
            throw FileRefusedException.damaged(e);
        }
        if (count > 0) {
            checksum.update(buffer, offset, count);
            position += count;
        }
        boolean ended = count < 0 || position == entry.getSize();
        if (position > entry.getSize() || (ended && checksum.getValue() != entry.getCrc())) {
            throw new FileRefusedException(FormatError.DAMAGED);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
