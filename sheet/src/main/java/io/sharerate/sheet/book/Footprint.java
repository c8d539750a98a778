package io.sharerate.sheet.book;

import io.sharerate.sheet.Limits;
import io.sharerate.sheet.SheetFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.poi.poifs.filesystem.FileMagic;

/**
 * How large files are once inflated, told without reading their rows. {@link Part} holds a workbook to the sizes that
 * it declares.
 *
 * @param heap the most bytes that one of them takes while it is open
 * @param content the bytes of all their rows
 */
public record Footprint(long heap, long content) {
    private static final Footprint NONE = new Footprint(0, 0);
    /** An .xls is held whole, and its texts twice. */
    private static final int HEAP_PER_XLS_BYTE = 6;

    public static Footprint of(List<SheetFile> files) throws IOException {
        Footprint all = NONE;
        for (SheetFile file : files) {
            Footprint one = of(file.path());
            all = new Footprint(Math.max(all.heap, one.heap), all.content + one.content);
        }
        return all;
    }

    private static Footprint of(Path path) throws IOException {
        long size = Files.size(path);
        try (InputStream in = Files.newInputStream(path)) {
            return switch (FileMagic.valueOf(in.readNBytes(512))) {
                case OOXML -> XlsxBook.footprint(path);
                case OLE2 -> new Footprint(HEAP_PER_XLS_BYTE * Math.min(size, Limits.XLS_BYTES), size);
                default -> new Footprint(0, size);
            };
        } catch (Refusal foundAgainWhenOpened) {
            return NONE;
        }
    }
}
