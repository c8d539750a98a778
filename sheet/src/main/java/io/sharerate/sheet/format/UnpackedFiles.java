package io.sharerate.sheet.format;

import io.sharerate.sheet.text.Text;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.function.IOSupplier;

/** An upload's files, with each .zip, .gz and .tar.gz replaced by the files in it. Closing deletes those. */
public final class UnpackedFiles implements Closeable {
    private static final Pattern MACOS_ENTRY = Pattern.compile("(?s)(?:.*/)?(?:__MACOSX/.*|\\.DS_Store|\\._[^/]*)");

    /** Workbooks and other office documents are zip files too. */
    private static final Pattern OFFICE_PART =
            Pattern.compile("(?i)\\[Content_Types].xml|_rels[/\\\\]\\.rels|mimetype|content\\.xml");

    private static final Charset KOREAN_WINDOWS = Charset.forName("x-windows-949");
    private static final Pattern ZIP_START = Pattern.compile("PK(?:\\x03\\x04|\\x05\\x06)");
    private static final int TAR_HEADER_BYTES = 512;

    /** An archive that could not be unpacked. None of its entries is among the {@link #files}. */
    public record RefusedArchive(String name, FileRefusedException refusal) {}

    private final Path folder;
    private final long limit;
    private final List<SheetFile> files = new ArrayList<>();
    private final List<RefusedArchive> refused = new ArrayList<>();
    private final List<Path> written = new ArrayList<>();
    private final byte[] buffer = new byte[64 << 10];
    private long inflated;

    private UnpackedFiles(Path folder, long limit) {
        this.folder = folder;
        this.limit = limit;
    }

    /** Unpacks into {@code folder}, at most {@code limit} bytes in all. */
    public static UnpackedFiles of(List<SheetFile> upload, Path folder, long limit) throws IOException {
        UnpackedFiles unpacked = new UnpackedFiles(folder, limit);
        try {
            for (SheetFile file : upload) {
                unpacked.add(file);
            }
            return unpacked;
        } catch (IOException | RuntimeException e) {
            unpacked.close();
            throw e;
        }
    }

    /** A file out of a .zip is named like {@code march.zip/rates.csv}. */
    public List<SheetFile> files() {
        return files;
    }

    public List<RefusedArchive> refused() {
        return refused;
    }

    static boolean gzip(byte[] start) {
        return GzipCompressorInputStream.matches(start, start.length);
    }

    private void add(SheetFile file) throws IOException {
        int before = files.size();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file.path()))) {
            byte[] start = peek(in);
            if (gzip(start)) {
                gunzip(file.name(), in);
            } else if (ZIP_START
                    .matcher(new String(start, StandardCharsets.ISO_8859_1))
                    .lookingAt()) {
                unzip(file);
            } else {
                files.add(file);
            }
            if (files.size() == before) {
                throw new FileRefusedException(FormatError.NO_ROWS);
            }
        } catch (FileRefusedException refusal) {
            files.subList(before, files.size()).clear();
            refused.add(new RefusedArchive(file.name(), refusal));
        }
    }

    private void unzip(SheetFile file) throws IOException {
        try (ZipFile zip = OoxmlPackage.openZip(file.path())) {
            if (zip.stream()
                    .anyMatch(entry -> OFFICE_PART.matcher(entry.getName()).matches())) {
                files.add(file);
                return;
            }
            for (Enumeration<? extends ZipEntry> entries = zip.entries(); entries.hasMoreElements(); ) {
                ZipEntry entry = entries.nextElement();
                String name = decoded(entry.getName()).replace('\\', '/');
                if (!(name.endsWith("/") && entry.getSize() == 0)
                        && !MACOS_ENTRY.matcher(name).matches()) {
                    requireRoom(entry.getSize());
                    extract(zip, entry, file.name() + "/" + name);
                }
            }
        }
    }

    private void extract(ZipFile zip, ZipEntry entry, String name) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(orDamaged(() -> zip.getInputStream(entry)), new CRC32())) {
            write(name, in);
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new FileRefusedException(FormatError.DAMAGED);
            }
        }
    }

    private void gunzip(String name, InputStream packed) throws IOException {
        try (InputStream in = new BufferedInputStream(orDamaged(() -> GzipCompressorInputStream.builder()
                .setInputStream(packed)
                .setDecompressConcatenated(true)
                .get()))) {
            byte[] start = orDamaged(() -> peek(in));
            if (!TarArchiveInputStream.matches(start, start.length)) {
                write(name, in);
                return;
            }
            TarArchiveInputStream tar = new TarArchiveInputStream(in, StandardCharsets.UTF_8.name());
            for (TarArchiveEntry entry; (entry = orDamaged(tar::getNextEntry)) != null; ) {
                if (entry.isDirectory() || MACOS_ENTRY.matcher(entry.getName()).matches()) {
                    copy(tar, OutputStream.nullOutputStream());
                } else {
                    write(name + "/" + entry.getName(), tar);
                }
            }
            // The gzip checksum is verified only at the stream's end.
            copy(in, OutputStream.nullOutputStream());
        }
    }

    private void write(String name, InputStream in) throws IOException {
        if (written.size() == FormatLimits.SHEETS) {
            throw new FileRefusedException(FormatError.TOO_MANY_SHEETS, FormatLimits.SHEETS);
        }
        Path path = Files.createTempFile(Files.createDirectories(folder), "unpacked", null);
        written.add(path);
        try (OutputStream out = Files.newOutputStream(path)) {
            copy(in, out);
        }
        files.add(new SheetFile(Text.cut(Text.clean(name), 500), path));
    }

    private void copy(InputStream in, OutputStream out) throws IOException {
        for (int count; (count = orDamaged(() -> in.read(buffer))) >= 0; ) {
            OrderedTasks.stopIfInterrupted();
            requireRoom(count);
            inflated += count;
            out.write(buffer, 0, count);
        }
    }

    private void requireRoom(long bytes) {
        if (bytes > limit - inflated) {
            throw new FileRefusedException(FormatError.INFLATES_TOO_FAR, limit >> 20);
        }
    }

    /** Decodes an entry's name. macOS writes UTF-8 and Korean Windows CP949, both without saying so. */
    private static String decoded(String name) {
        if (name.chars().anyMatch(c -> c > 0xFF)) {
            return name;
        }
        return Stream.of(StandardCharsets.UTF_8, KOREAN_WINDOWS)
                .map(charset -> new String(name.getBytes(StandardCharsets.ISO_8859_1), charset))
                .filter(text -> text.indexOf('\uFFFD') < 0)
                .findFirst()
                .orElse(name);
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(TAR_HEADER_BYTES);
        byte[] start = in.readNBytes(TAR_HEADER_BYTES);
        in.reset();
        return start;
    }

    /** Failing to read an archive is the file's fault, while failing to write what it holds is the disk's. */
    private static <T> T orDamaged(IOSupplier<T> reading) throws IOException {
        try {
            return reading.get();
        } catch (IOException | IllegalArgumentException e) {
            OrderedTasks.stopIfInterrupted();
            throw FileRefusedException.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        for (Path path : written) {
            Files.deleteIfExists(path);
        }
    }
}
