package io.sharerate.sheet.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A CSV or TSV file, as a book of one page. */
public final class CsvBook implements Book, Sheet {
    private static final Pattern SEP_LINE = Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*(?:\\r\\n|\\r|\\n)");
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");
    public static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEAD_CHARS = 16_384;
    private static final int HEAD_RECORDS = 120;

    private final Path path;
    private final Charset charset;
    private final int skipped;
    private final char separator;
    private final boolean padded;

    private CsvBook(Path path, Charset charset, Predicate<String> heading) throws IOException {
        this.path = path;
        this.charset = charset;
        String head = head(path, charset);
        Matcher declared = SEP_LINE.matcher(head);
        boolean declares = declared.lookingAt();
        skipped = declares ? declared.end() : 0;
        separator = declares ? declared.group(1).charAt(0) : separator(head, heading);
        padded = head.contains(separator + " \"") || head.contains("\" " + separator);
    }

    static CsvBook open(Path path, BookFactory.Encoding encoding, Predicate<String> heading) throws IOException {
        try (BOMInputStream in = bytes(path)) {
            if (in.hasBOM()) {
                return new CsvBook(path, Charset.forName(in.getBOMCharsetName()), heading);
            }
        }
        Charset charset = encoding.choose();
        if (!charset.name().matches("UTF-(16|32).*") && binary(head(path, StandardCharsets.ISO_8859_1))) {
            throw new FileRefusedException(FormatError.NOT_A_SPREADSHEET);
        }
        return new CsvBook(path, charset, heading);
    }

    /** The file with one character for each byte, in which a header can be known before its encoding is. */
    public static Sheet undecoded(Path path, Predicate<String> heading) throws IOException {
        return new CsvBook(path, StandardCharsets.ISO_8859_1, heading);
    }

    public Charset charset() {
        return charset;
    }

    /** Whether the last line has no line end, as when a download stopped. */
    public boolean endsAbruptly() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            file.seek(Math.max(0, file.length() - 1));
            return file.read() >= ' ';
        }
    }

    @Override
    public List<Sheet> sheets() {
        return List.of(this);
    }

    @Override
    public @Nullable String name() {
        return null;
    }

    @Override
    public boolean hidden() {
        return false;
    }

    @Override
    public RowCursor rows(boolean ahead) throws IOException {
        Reader text = text(path, charset);
        IOUtils.skip(text, skipped);
        BlockSource blocks = new CsvParser(text, charset, dialect(separator, padded));
        return new RowCursor(ahead ? new ReadAhead(blocks) : blocks, SharedStrings.none(), Styles.none(), false);
    }

    private static boolean binary(String head) {
        return BINARY.matcher(head).results().count() > head.length() / 50;
    }

    private static CsvReader.CsvReaderBuilder dialect(char separator, boolean padded) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(padded)
                .skipEmptyLines(false)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .maxBufferSize(FormatLimits.ROW_CHARS);
    }

    private static char separator(String head, Predicate<String> heading) {
        char best = ',';
        long bestScore = 0;
        for (char candidate : SEPARATORS) {
            long score = head.indexOf(candidate) < 0 ? 0 : score(head, candidate, heading);
            if (score > bestScore) {
                best = candidate;
                bestScore = score;
            }
        }
        return best;
    }

    /** Highest for the separator that reveals the most headings, then the most records of one width. */
    private static long score(String head, char separator, Predicate<String> heading) {
        Map<Integer, Integer> widths = new HashMap<>();
        long headings = 0;
        long evenness = 0;
        Iterator<CsvRecord> records = dialect(separator, false)
                .allowExtraCharsAfterClosingQuote(true)
                .ofCsvRecord(head)
                .iterator();
        try {
            for (int i = 0; i < HEAD_RECORDS && records.hasNext(); i++) {
                List<String> fields = records.next().getFields();
                if (fields.size() > 1) {
                    headings =
                            Math.max(headings, fields.stream().filter(heading).count());
                    evenness = Math.max(
                            evenness, (long) widths.merge(fields.size(), 1, Integer::sum) << 16 | fields.size());
                }
            }
        } catch (CsvParseException notThisOne) {
            return 0;
        }
        return headings << 32 | evenness;
    }

    private static String head(Path path, Charset charset) throws IOException {
        try (Reader text = text(path, charset)) {
            char[] head = new char[HEAD_CHARS];
            return new String(head, 0, IOUtils.read(text, head));
        } catch (CharacterCodingException e) {
            throw new FileRefusedException(FormatError.BAD_ENCODING, charset);
        }
    }

    // A decoder of its own reports bad bytes; FastCSV's would replace them.
    private static Reader text(Path path, Charset charset) throws IOException {
        return new InputStreamReader(bytes(path), charset.newDecoder());
    }

    private static BOMInputStream bytes(Path path) throws IOException {
        return BOMInputStream.builder()
                .setFile(path.toFile())
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
    }
}
