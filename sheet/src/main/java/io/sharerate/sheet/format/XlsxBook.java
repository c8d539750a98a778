package io.sharerate.sheet.format;

import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An .xlsx or .xlsm workbook. */
final class XlsxBook implements Book {
    /** Small enough to stay in a core's cache between inflating and parsing. */
    private static final int PIECE_BYTES = 256 << 10;

    private final OoxmlPackage parts;
    private final int pieceBytes;
    private final List<Sheet> sheets = new ArrayList<>();
    private final SharedStrings strings;
    private final Styles styles;
    private boolean from1904;
    private boolean uncalculated;

    private XlsxBook(OoxmlPackage parts, int pieceBytes) throws IOException {
        this.parts = parts;
        this.pieceBytes = pieceBytes;
        if (parts.inflatedSize() > FormatLimits.INFLATED_BYTES) {
            throw new FileRefusedException(FormatError.INFLATES_TOO_FAR, FormatLimits.INFLATED_BYTES >> 20);
        }
        String workbook = workbook(parts);
        List<OoxmlPackage.Relationship> links = parts.links(workbook);
        parts.visit(workbook, xml -> describe(xml, links));
        strings = target(parts, links, "sharedStrings")
                .map(name -> strings(parts.open(name)))
                .orElseGet(SharedStrings::none);
        styles = styles(parts, target(parts, links, "styles").orElse(null), from1904);
    }

    static XlsxBook open(Path path) throws IOException {
        return open(path, PIECE_BYTES);
    }

    static XlsxBook open(Path path, int pieceBytes) throws IOException {
        OoxmlPackage parts = new OoxmlPackage(path);
        try {
            return new XlsxBook(parts, pieceBytes);
        } catch (IOException | RuntimeException e) {
            parts.close();
            throw e;
        }
    }

    static MemoryEstimate footprint(Path path) throws IOException {
        try (OoxmlPackage parts = new OoxmlPackage(path)) {
            List<OoxmlPackage.Relationship> links = parts.links(workbook(parts));
            long texts = target(parts, links, "sharedStrings").map(parts::size).orElse(0L);
            long styles = target(parts, links, "styles").map(parts::size).orElse(0L);
            // A byte of XML is at most one character, of two bytes.
            return new MemoryEstimate(Math.min(2 * texts, SharedStrings.MAX_BYTES) + styles, (long)
                    Math.min(parts.inflatedSize(), FormatLimits.INFLATED_BYTES));
        }
    }

    private static String workbook(OoxmlPackage parts) throws IOException {
        String main = target(parts, parts.links(""), "officeDocument").orElse("");
        if (main.isEmpty()) {
            throw parts.has("[Content_Types].xml")
                    ? new FileRefusedException(FormatError.DAMAGED)
                    : new FileRefusedException(
                            FormatError.OTHER_FORMAT, parts.has("content.xml") ? "OpenDocument" : "ZIP");
        }
        if (main.startsWith("word/") || main.startsWith("ppt/")) {
            throw new FileRefusedException(FormatError.OTHER_FORMAT, main.startsWith("word/") ? "Word" : "PowerPoint");
        }
        if (main.endsWith(".bin")) {
            throw new FileRefusedException(FormatError.OTHER_FORMAT, ".xlsb");
        }
        return main;
    }

    private void describe(XmlCursor xml, List<OoxmlPackage.Relationship> links) {
        if (xml.name().equals("workbookPr")) {
            from1904 |= xml.flag("date1904");
        } else if (xml.name().equals("calcPr")) {
            uncalculated = xml.flag("fullCalcOnLoad");
        } else if (xml.name().equals("sheet")) {
            if (sheets.size() == FormatLimits.SHEETS) {
                throw new FileRefusedException(FormatError.TOO_MANY_SHEETS, FormatLimits.SHEETS);
            }
            String id = xml.attribute("id");
            OoxmlPackage.Relationship link = links.stream()
                    .filter(candidate -> candidate.id().equals(id))
                    .findFirst()
                    .orElse(null);
            boolean hidden = xml.attribute("state").toLowerCase(Locale.ROOT).endsWith("hidden");
            if (link != null) {
                sheets.add(new Worksheet(this, Text.cut(xml.attribute("name"), 100), hidden, link.target()));
            } else if (!hidden) {
                throw new FileRefusedException(FormatError.DAMAGED);
            }
        }
    }

    private static Optional<String> target(OoxmlPackage parts, List<OoxmlPackage.Relationship> links, String type) {
        return links.stream()
                .filter(link -> link.type().equals(type))
                .map(OoxmlPackage.Relationship::target)
                .filter(parts::has)
                .findFirst();
    }

    private static SharedStrings strings(PartInputStream part) {
        XmlCursor xml = new XmlCursor(part, part);
        return new SharedStrings(table -> addNext(xml, table));
    }

    private static boolean addNext(XmlCursor xml, SharedStrings table) {
        try {
            while (xml.nextElement()) {
                if (xml.name().equals("si")) {
                    xml.readRichText();
                    table.add(xml.text(), xml.length(), xml.marks());
                    return true;
                }
            }
            return false;
        } catch (XMLStreamException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    private static Styles styles(OoxmlPackage parts, @Nullable String name, boolean from1904) throws IOException {
        Map<Integer, String> codes = new HashMap<>();
        List<Boolean> struckFonts = new ArrayList<>();
        BitSet struckDifferentials = new BitSet();
        List<Styles.Style> styles = new ArrayList<>();
        if (name != null) {
            parts.visit(name, xml -> {
                boolean formats = xml.name().equals("numFmts");
                if (xml.name().equals("fonts")) {
                    while (xml.nextChild()) {
                        struckFonts.add(xml.readStrike());
                    }
                } else if (xml.name().equals("dxfs")) {
                    for (int index = 0; xml.nextChild(); index++) {
                        struckDifferentials.set(index, xml.readFontStrike());
                    }
                } else if (formats || xml.name().equals("cellXfs")) {
                    while (xml.nextChild()) {
                        int id = Integer.parseInt("0" + xml.attribute("numFmtId"));
                        if (formats) {
                            codes.put(id, xml.attribute("formatCode"));
                        } else {
                            int font = Integer.parseInt("0" + xml.attribute("fontId"));
                            styles.add(new Styles.Style(id, font < struckFonts.size() && struckFonts.get(font)));
                        }
                        xml.skip();
                    }
                }
            });
        }
        return new Styles(styles, struckDifferentials, 0, codes, from1904);
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }

    private record Worksheet(XlsxBook book, String name, boolean hidden, String partName) implements Sheet {

        @Override
        public RowCursor rows(boolean ahead) throws IOException {
            PartInputStream part = book.parts.open(partName);
            BlockSource blocks =
                    ahead ? new ParallelWorksheetParser(part, book.pieceBytes) : new WorksheetParser(part, part);
            return new RowCursor(blocks, book.strings, book.styles, book.uncalculated);
        }
    }
}
