package io.sharerate.sheet.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * A worksheet parsed on several threads. Its bytes are cut after closing row tags, and each piece gets a copy of the
 * sheet's opening, so that it parses alone. What cannot be cut, such as the sheet's end, is parsed in one go.
 */
final class ParallelWorksheetParser implements BlockSource {
    private static final Pattern DATA_START = Pattern.compile("<((?:[\\w.-]+:)?)sheetData(?:\\s[^>/]*)?>");
    private static final byte[] CUT = ("<" + WorksheetParser.CUT + "/>").getBytes(StandardCharsets.US_ASCII);
    private static final int LONGEST_OPENING = 32_768;

    @SuppressWarnings("ArrayRecordComponent")
    private record Piece(byte[] bytes, int length) {}

    private final PartInputStream part;
    private final int pieceSize;
    private final OrderedTasks<List<RowBlock>> tasks = new OrderedTasks<>();
    private final Deque<Piece> unparsed = new ArrayDeque<>();
    private final Deque<byte[]> spare = new ArrayDeque<>();
    private final Deque<RowBlock> ready = new ArrayDeque<>();
    private final byte[] opening;
    private final byte[] rowEnd;
    /** What has been read but not put in a piece. */
    private byte[] rest;

    private boolean cutting;
    private @Nullable WorksheetParser tail;

    ParallelWorksheetParser(PartInputStream part, int pieceSize) throws IOException {
        this.part = part;
        this.pieceSize = pieceSize;
        byte[] start = part.readNBytes(Math.min(pieceSize, LONGEST_OPENING));
        Matcher data = DATA_START.matcher(new String(start, StandardCharsets.ISO_8859_1));
        cutting = data.find();
        opening = Arrays.copyOf(start, cutting ? data.end() : 0);
        rowEnd = ("</" + (cutting ? data.group(1) : "") + "row>").getBytes(StandardCharsets.US_ASCII);
        rest = Arrays.copyOfRange(start, opening.length, start.length);
    }

    @Override
    public @Nullable RowBlock next() throws IOException {
        while (ready.isEmpty() && tail == null) {
            while (cutting && !tasks.full()) {
                cut();
            }
            List<RowBlock> parsed = tasks.isEmpty() ? List.of() : tasks.take();
            if (!parsed.isEmpty()) {
                ready.addAll(parsed);
                spare.add(unparsed.remove().bytes());
            } else {
                // A cut inside a comment or CDATA also fails a piece. Only damage fails it uncut as well.
                tasks.close();
                tail = new WorksheetParser(remainder(), part);
            }
        }
        return tail != null ? tail.next() : ready.remove();
    }

    private void cut() throws IOException {
        int capacity = opening.length + pieceSize;
        byte[] bytes = spare.isEmpty() ? new byte[capacity + CUT.length] : spare.remove();
        System.arraycopy(opening, 0, bytes, 0, opening.length);
        System.arraycopy(rest, 0, bytes, opening.length, rest.length);
        int filled = opening.length + rest.length;
        part.progress();
        filled += part.readNBytes(bytes, filled, capacity - filled);
        int end = filled < capacity ? opening.length : afterLastRow(bytes, filled);
        rest = Arrays.copyOfRange(bytes, end, filled);
        cutting = end > opening.length;
        if (cutting) {
            System.arraycopy(CUT, 0, bytes, end, CUT.length);
            Piece piece = new Piece(bytes, end);
            unparsed.add(piece);
            tasks.add(() -> parse(piece));
        }
    }

    private int afterLastRow(byte[] bytes, int filled) {
        for (int at = filled - rowEnd.length; at >= opening.length; at--) {
            if (bytes[at] == '<' && Arrays.equals(bytes, at, at + rowEnd.length, rowEnd, 0, rowEnd.length)) {
                return at + rowEnd.length;
            }
        }
        return opening.length;
    }

    /** Returns no blocks if the piece does not parse. */
    private static List<RowBlock> parse(Piece piece) {
        List<RowBlock> blocks = new ArrayList<>();
        try {
            WorksheetParser sheet = new WorksheetParser(piece.bytes(), piece.length() + CUT.length);
            for (RowBlock block = sheet.parseBlock(); block != null; block = sheet.parseBlock()) {
                blocks.add(block);
            }
            return blocks;
        } catch (XMLStreamException e) {
            return List.of();
        }
    }

    private InputStream remainder() {
        List<InputStream> streams = new ArrayList<>();
        streams.add(new ByteArrayInputStream(opening));
        for (Piece piece : unparsed) {
            streams.add(new ByteArrayInputStream(piece.bytes(), opening.length, piece.length() - opening.length));
        }
        streams.add(new ByteArrayInputStream(rest));
        streams.add(part);
        return new SequenceInputStream(Collections.enumeration(streams));
    }

    @Override
    public void close() throws IOException {
        tasks.close();
        part.close();
    }
}
