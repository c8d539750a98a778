package io.sharerate.sheet.format;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.SPACE;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.sharerate.sheet.text.Text;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.io.Stax2ByteArraySource;
import org.codehaus.stax2.typed.TypedValueDecoder;
import org.jspecify.annotations.Nullable;

/** Walks a part's elements by local name, so that prefixes and Strict OOXML's namespaces make no difference. */
final class XmlCursor {
    private static final InputFactoryImpl FACTORY = new InputFactoryImpl();
    private static final int DEEPEST = 100;
    private static final int ESCAPE_LENGTH = "_x0000_".length();

    static {
        FACTORY.configureForSpeed();
        FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    private final XMLStreamReader2 reader;
    private final @Nullable PartInputStream part;
    private char[] text = new char[256];
    private int length;
    private int marks;

    /** Reads {@code in}, which draws on {@code part}. */
    XmlCursor(InputStream in, PartInputStream part) {
        try {
            this.reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(in);
        } catch (XMLStreamException e) {
            throw FileRefusedException.damaged(e);
        }
        this.part = part;
    }

    XmlCursor(byte[] bytes, int count) throws XMLStreamException {
        this.reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(new Stax2ByteArraySource(bytes, 0, count));
        this.part = null;
    }

    /** Moves to the next element at any depth, or returns false at the end of the document. */
    boolean nextElement() throws XMLStreamException {
        while (reader.getEventType() != END_DOCUMENT) {
            if (next() == START_ELEMENT) {
                return shallow();
            }
        }
        return false;
    }

    /** Moves to the next child, or returns false at the parent's end. The child before must have been consumed. */
    boolean nextChild() throws XMLStreamException {
        int event;
        do {
            event = next();
        } while (event != START_ELEMENT && event != END_ELEMENT);
        return event == START_ELEMENT;
    }

    void skip() throws XMLStreamException {
        while (shallow() && nextChild()) {
            skip();
        }
    }

    String name() {
        return reader.getLocalName();
    }

    int attributes() {
        return reader.getAttributeCount();
    }

    String attributeName(int index) {
        return reader.getAttributeLocalName(index);
    }

    void decodeAttribute(int index, TypedValueDecoder decoder) throws XMLStreamException {
        reader.getAttributeAs(index, decoder);
    }

    /** Empty if the element lacks it. */
    String attribute(String name) {
        for (int i = 0; i < attributes(); i++) {
            if (attributeName(i).equals(name)) {
                return reader.getAttributeValue(i);
            }
        }
        return "";
    }

    /** Whether an attribute is there and true. */
    boolean flag(String name) {
        return Set.of("1", "true").contains(attribute(name));
    }

    /** Consumes a font, and returns whether it strikes text through. */
    boolean readStrike() throws XMLStreamException {
        boolean strike = false;
        while (nextChild()) {
            strike |= name().equals("strike") && (attribute("val").isEmpty() || flag("val"));
            skip();
        }
        return strike;
    }

    /** Consumes a differential style, and returns whether its font strikes text through. */
    boolean readFontStrike() throws XMLStreamException {
        boolean strike = false;
        while (nextChild()) {
            if (name().equals("font")) {
                strike = readStrike();
            } else {
                skip();
            }
        }
        return strike;
    }

    /** Consumes an element into {@link #text}. */
    void readText() throws XMLStreamException {
        length = 0;
        marks = 0;
        appendText();
    }

    /** Consumes a string item into {@link #text}: its runs, without the phonetic ones. */
    void readRichText() throws XMLStreamException {
        length = 0;
        marks = 0;
        appendRuns();
    }

    /** Turns each {@code _x000D_} in {@link #text} into the character that it stands for. */
    void unescape() {
        unescapeFrom(0);
    }

    char[] text() {
        return text;
    }

    int length() {
        return length;
    }

    /** The {@link RowBlock} marks of a text that was unescaped. */
    int marks() {
        return marks;
    }

    private void appendRuns() throws XMLStreamException {
        boolean strike = false;
        while (nextChild()) {
            String name = name();
            if (name.equals("t")) {
                int from = length;
                appendText();
                unescapeFrom(from);
                if (strike && !Text.clean(new String(text, from, length - from)).isEmpty()) {
                    marks |= RowBlock.STRUCK_TEXT;
                }
            } else if (name.equals("rPr")) {
                strike = readStrike();
            } else if (name.equals("r") && shallow()) {
                appendRuns();
            } else {
                skip();
            }
        }
    }

    private void appendText() throws XMLStreamException {
        for (int event = next(); event != END_ELEMENT; event = next()) {
            if (event == CHARACTERS || event == CDATA || event == SPACE) {
                int more = reader.getTextLength();
                if (length + more > text.length) {
                    if (length + more > FormatLimits.ROW_CHARS) {
                        throw FileRefusedException.rowTooLarge();
                    }
                    text = Arrays.copyOf(text, 2 * (length + more));
                }
                System.arraycopy(reader.getTextCharacters(), reader.getTextStart(), text, length, more);
                length += more;
            } else if (event == START_ELEMENT) {
                skip();
            }
        }
    }

    private void unescapeFrom(int from) {
        int kept = from;
        for (int i = from; i < length; i++) {
            char c = text[i];
            if (c == '_' && escapeAt(i)) {
                c = (char) Integer.parseInt(new String(text, i + 2, 4), 16);
                i += ESCAPE_LENGTH - 1;
            }
            if (c <= '\r' && (c == '\n' || c == '\r')) {
                marks |= RowBlock.LINE_BREAK;
            }
            text[kept++] = c;
        }
        length = kept;
    }

    private boolean escapeAt(int at) {
        return at + ESCAPE_LENGTH <= length
                && text[at + 1] == 'x'
                && text[at + ESCAPE_LENGTH - 1] == '_'
                && IntStream.range(at + 2, at + 6).allMatch(i -> HexFormat.isHexDigit(text[i]));
    }

    private boolean shallow() throws XMLStreamException {
        if (reader.getDepth() > DEEPEST) {
            throw new XMLStreamException("Elements are nested too deeply");
        }
        return true;
    }

    private int next() throws XMLStreamException {
        if (part != null) {
            part.progress();
        }
        return reader.next();
    }
}
