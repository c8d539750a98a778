package io.sharerate.sheet.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.sharerate.sheet.Limits;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.read.SheetReaderTestBase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest extends SheetReaderTestBase {
    private static final String CSV = "partner,track_id,share\n";

    @ParameterizedTest
    @EnumSource
    void everyFormatErrorRejectsTheUpload(FormatError error) {
        assertThat(Problem.of(new FileRefusedException(error), "file", null)
                        .cause()
                        .fatal())
                .isTrue();
    }

    @Test
    void aFileAboveItsFormatsSizeIsRefusedUnread() throws IOException {
        assertThat(read(grown(text(CSV), FormatLimits.FILE_BYTES + 1)).message())
                .contains("limit of 2048 MB");
        assertThat(read(grown(sheets("xls", 1), FormatLimits.XLS_BYTES + 1)).message())
                .contains("limit of 64 MB");
    }

    @Test
    void aWorkbookThatDeclaresTooMuchIsRefusedUninflated() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry("[Content_Types].xml"));
            for (int part = 0; part < 7; part++) {
                zip.putNextEntry(new ZipEntry("part" + part));
            }
        }
        assertThat(read(declaring(out.toByteArray(), "part", Integer.MAX_VALUE)).message())
                .contains("inflates past the limit of 12288 MB");
        byte[] workbook = Files.readAllBytes(sheets("xlsx", 1).path());
        assertThat(read(declaring(workbook, "xl/styles.xml", (64 << 20) + 1)).message())
                .contains("inflates past the limit of 64 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "xls"})
    void aWorkbookOfTooManySheetsIsRefused(String format) throws IOException {
        assertThat(read(sheets(format, FormatLimits.SHEETS + 1)).problems()).containsExactly("TOO_MANY_SHEETS");
    }

    @Test
    void sheetsAreCountedOverAllFilesOfAnUpload() throws IOException {
        SheetFile half = sheets("xls", FormatLimits.SHEETS / 2 + 1);
        assertThat(read(reader(), Collections.nCopies(2, half)).problems()).contains("TOO_MANY_SHEETS");
    }

    @Test
    void theLastPartnerPassesAndOneMoreIsRefused() throws IOException {
        String most = IntStream.range(0, Limits.PARTNERS)
                .mapToObj(number -> "P" + number + ",T,100\n")
                .collect(Collectors.joining("", CSV, ""));
        assertThat(read(most).splits()).hasSize(Limits.PARTNERS);
        assertThat(read(most + "Q,T,100\n").problems()).containsExactly("TOO_MANY_PARTNERS");
    }

    @Test
    void theLastMergedRangePassesAndOneMoreIsRefused() {
        MergedRanges merges = new MergedRanges();
        for (int range = 0; range < FormatLimits.MERGED_RANGES; range++) {
            merges.add(0, 2 * range, 2 * range + 1);
        }
        assertRefused(() -> merges.add(1, 1, 2), FormatError.TOO_MANY_MERGES);
    }

    @Test
    void theLastSharedTextPassesAndOneMoreIsRefused() {
        SharedStrings strings = SharedStrings.none();
        char[] empty = {};
        for (int count = 0; count < FormatLimits.SHARED_STRINGS; count++) {
            strings.add(empty, 0, 0);
        }
        assertRefused(() -> strings.add(empty, 0, 0), FormatError.TOO_MUCH_TEXT);
    }

    private static void assertRefused(Runnable action, FormatError error) {
        assertThatExceptionOfType(FileRefusedException.class)
                .isThrownBy(action::run)
                .extracting(FileRefusedException::code)
                .isEqualTo(error.name());
    }

    private SheetFile sheets(String format, int count) throws IOException {
        Workbook workbook = workbook(format);
        for (int number = 0; number < count; number++) {
            sheet(workbook, "s" + number, row("partner", "track_id", "share"), row("P", "T" + number, 100));
        }
        return file(workbook);
    }

    /** The added bytes are a hole, and take no disk. */
    private static SheetFile grown(SheetFile file, long size) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.path().toFile(), "rw")) {
            open.setLength(size);
        }
        return file;
    }

    /** Changes the inflated size that a ZIP file's directory gives for the parts whose names start so. */
    private SheetFile declaring(byte[] zip, String name, int size) throws IOException {
        String text = new String(zip, StandardCharsets.ISO_8859_1);
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; at < zip.length; at++) {
            if (text.startsWith("PK\1\2", at) && text.startsWith(name, at + ZipFile.CENHDR)) {
                bytes.putInt(at + ZipFile.CENLEN, size);
            }
        }
        return file(zip);
    }
}
