package io.sharerate.sheet.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.poifs.filesystem.FileMagic;

/**
 * How large files are once inflated, told without reading their rows. {@link PartInputStream} holds a workbook to the sizes that
 * it declares.
 *
 * @param heap the most bytes that one of them takes while it is open
 * @param content the bytes of all their rows
 */
public record MemoryEstimate(long heap, long content) {
    private static final MemoryEstimate NONE = new MemoryEstimate(0, 0);
    /** An .xls is held whole, and its texts twice. */
    private static final int HEAP_PER_XLS_BYTE = 6;

    public static MemoryEstimate of(List<SheetFile> files) throws IOException {
        MemoryEstimate all = NONE;
        for (SheetFile file : files) {
            MemoryEstimate one = of(file.path());
            all = new MemoryEstimate(Math.max(all.heap, one.heap), all.content + one.content);
        }
        return all;
    }

    private static MemoryEstimate of(Path path) throws IOException {
        long size = Files.size(path);
        try (InputStream in = Files.newInputStream(path)) {
            return switch (FileMagic.valueOf(in.readNBytes(512))) {
                case OOXML -> XlsxBook.footprint(path);
                case OLE2 -> new MemoryEstimate(HEAP_PER_XLS_BYTE * Math.min(size, FormatLimits.XLS_BYTES), size);
                default -> new MemoryEstimate(0, size);
            };
        } catch (FileRefusedException foundAgainWhenOpened) {
            return NONE;
        }
    }
}
