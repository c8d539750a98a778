package io.sharerate.sheet.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.poi.poifs.filesystem.FileMagic;

/** Tells a file's format by its content, and opens it. */
public final class BookFactory {
    /** What the wrappers of SoftCamp, Fasoo, MarkAny and NASCA put at the start of a file. */
    private static final Pattern DRM = Pattern.compile("^SCDSA\\d|^.{0,4}DRMONE|^<DOCUMENT SAFER|^<## NASCA DRM");

    private static final Pattern MARKUP =
            Pattern.compile("(?i)^(?:\u00EF\u00BB\u00BF)?\\s*<(?:!doctype|html|table|meta|head|body|style|\\?xml)\\b");

    private BookFactory() {}

    /** Chooses the character set of a text file that has no byte-order mark. */
    public interface Encoding {
        Charset choose() throws IOException;
    }

    /** {@code heading} knows the words of a header, which help to tell a text file's separator. */
    public static Book open(Path path, Encoding encoding, Predicate<String> heading) throws IOException {
        long size = Files.size(path);
        if (size > FormatLimits.FILE_BYTES) {
            throw new FileRefusedException(FormatError.FILE_TOO_LARGE, FormatLimits.FILE_BYTES >> 20);
        }
        byte[] start;
        try (InputStream in = Files.newInputStream(path)) {
            start = in.readNBytes(512);
        }
        String text = new String(start, StandardCharsets.ISO_8859_1);
        if (DRM.matcher(text).find()) {
            throw new FileRefusedException(FormatError.DRM);
        }
        if (MARKUP.matcher(text).find()) {
            throw new FileRefusedException(FormatError.OTHER_FORMAT, "HTML/XML");
        }
        if (UnpackedFiles.gzip(start)) {
            throw new FileRefusedException(FormatError.OTHER_FORMAT, "GZIP");
        }
        FileMagic magic = FileMagic.valueOf(start);
        return switch (magic) {
            case OOXML -> XlsxBook.open(path);
            case OLE2 -> XlsBook.open(path);
            case PDF, RTF, JPEG, PNG -> throw new FileRefusedException(FormatError.OTHER_FORMAT, magic);
            case BIFF2, BIFF3, BIFF4 -> throw new FileRefusedException(FormatError.OTHER_FORMAT, "Excel 2-4");
            default -> CsvBook.open(path, encoding, heading);
        };
    }
}
