package io.sharerate.sheet.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.FileSample;
import io.sharerate.sheet.Problem;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.format.UnpackedFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest extends SheetReaderTestBase {
    private static final byte[] RATES = bytes(HEADER + "P,T1,,A,100,,\n");

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar.gz"})
    void theFilesOfAnArchiveAreReadAsOneUploadAndThenDeleted(String format) throws IOException {
        Map<String, byte[]> entries = Map.of(
                "march/",
                new byte[0],
                "march/a.csv",
                RATES,
                "march/b.xlsx",
                workbookOf("xlsx", "T2"),
                "../c.xls",
                workbookOf("xls", "T3"),
                "march/.DS_Store",
                new byte[99],
                "__MACOSX/march/._a.csv",
                new byte[99]);
        Result result = read(file(pack(format, entries)));
        assertThat(result.problems()).isEmpty();
        assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T2|ALL|A|100", "P|T3|ALL|A|100");
        assertThat(directory.resolve("scratch")).isEmptyDirectory();
    }

    @Test
    void aGzipFileIsReadToTheEndOfItsLastMember() throws IOException {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.write(gzip(RATES));
        both.write(gzip(bytes("P,T2,,A,100,,\n")));
        assertThat(read(file(both.toByteArray())).lines()).containsExactly("P|T1|ALL|A|100", "P|T2|ALL|A|100");
        assertThat(read(file(gzip(workbookOf("xlsx", "T3")))).lines()).containsExactly("P|T3|ALL|A|100");
    }

    /** With ISO-8859-1, Java writes a name's bytes as they are and does not mark them as UTF-8. */
    @ParameterizedTest
    @CsvSource({"x-windows-949,ISO-8859-1", "UTF-8,ISO-8859-1", "UTF-8,UTF-8"})
    void problemsAndSamplesNameAKoreanEntryWhoeverPackedIt(Charset written, Charset declared) throws IOException {
        String raw = new String("3월/똠 지분.csv".getBytes(written), declared);
        SheetFile zip = file(zip(Map.of(raw, bytes(HEADER + "P,T1,,A,x,,\n")), declared));
        String name = zip.name() + "/3월/똠 지분.csv";
        assertThat(read(zip).report().problems()).extracting(Problem::file).containsExactly(name);
        List<FileSample> samples = reader().samples(List.of(zip), settings(), this);
        assertThat(samples).extracting(FileSample::file).containsExactly(name);
        assertThat(samples.get(0).sample().sheets().get(0).recognised()).isTrue();
    }

    @Test
    void aTextThatStartsLikeAZipFileIsText() throws IOException {
        assertThat(read("PK번호,track_id,share\n1,T1,100\n", "partner=P").lines()).containsExactly("P|T1|ALL||100");
    }

    @Test
    void anEntryThatIsNoTableRejectsTheUpload() throws IOException {
        Map<String, byte[]> entries = Map.of(
                "a.csv", RATES,
                "b.txt", bytes("Please find our rates attached.\n"),
                "c.pdf", bytes("%PDF-1.7 and so on"),
                "d.csv", new byte[0],
                "e.zip", pack("zip", Map.of("a.csv", RATES)),
                "f.gz", gzip(RATES));
        SheetFile zip = file(pack("zip", entries));
        Result result = read(zip, "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.report().problems())
                .extracting(problem -> problem.file().substring(zip.name().length()) + " " + problem.cause())
                .containsExactlyInAnyOrder(
                        "/b.txt NO_HEADER",
                        "/c.pdf OTHER_FORMAT",
                        "/d.csv NO_ROWS",
                        "/e.zip OTHER_FORMAT",
                        "/f.gz OTHER_FORMAT");
    }

    @Test
    void anEmptyOrEncryptedArchiveIsNamedBesideAGoodFile() throws IOException {
        byte[] encrypted = pack("zip", Map.of("a.csv", RATES));
        encrypted[new String(encrypted, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
        List<SheetFile> upload = List.of(file(RATES), file(pack("zip", Map.of())), file(encrypted));
        Result result = read(reader(), upload, "skipInvalid=true");
        assertThat(result.rejected()).isTrue();
        assertThat(result.problems()).containsExactlyInAnyOrder("NO_ROWS", "ENCRYPTED");
        assertThat(reader().samples(upload, settings(), this))
                .flatExtracting(sample -> sample.sample().problems())
                .hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar.gz"})
    void anArchiveThatIsCutOrChangedIsNeverReadInPart(String format) throws IOException {
        byte[] whole = pack(format, Map.of("a.csv", RATES, "b.csv", bytes(HEADER + "P,T2,,A,100,,\n")));
        for (int length = 10; length < whole.length; length += 7) {
            assertThat(read(file(Arrays.copyOf(whole, length))).problems()).containsExactly("DAMAGED");
        }
        Random random = new Random(3);
        for (int i = 0; i < 400; i++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(whole.length)] ^= (byte) (1 + random.nextInt(255));
            Result result = read(file(changed));
            if (!result.rejected()) {
                assertThat(result.lines()).containsExactly("P|T1|ALL|A|100", "P|T2|ALL|A|100");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zip", "tar.gz"})
    void theArchivesOfAnUploadShareOneLimit(String format) throws IOException {
        byte[] packed = pack(format, Map.of("a.csv", new byte[600_000]));
        Path folder = directory.resolve("unpacked");
        try (UnpackedFiles unpacked = UnpackedFiles.of(List.of(file(packed), file(packed)), folder, 1 << 20)) {
            assertThat(unpacked.files()).hasSize(1);
            assertThat(unpacked.refused())
                    .extracting(archive -> archive.refusal().code())
                    .containsExactly("INFLATES_TOO_FAR");
        }
        assertThat(folder).isEmptyDirectory();
    }

    private byte[] workbookOf(String format, String track) throws IOException {
        Workbook workbook = workbook(format);
        sheet(workbook, "rates", row("partner", "track_id", "holder", "share"), row("P", track, "A", 100));
        return Files.readAllBytes(file(workbook).path());
    }

    private static byte[] pack(String format, Map<String, byte[]> entries) throws IOException {
        if (format.equals("zip")) {
            return zip(entries, StandardCharsets.UTF_8);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(entries).entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        }
        return gzip(out.toByteArray());
    }

    private static byte[] zip(Map<String, byte[]> entries, Charset names) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out, names)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(entries).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return out.toByteArray();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(content);
        }
        return out.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
