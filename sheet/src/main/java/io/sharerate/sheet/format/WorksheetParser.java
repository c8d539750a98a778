package io.sharerate.sheet.format;

import io.sharerate.sheet.text.CharSlice;
import io.sharerate.sheet.text.Dates;
import io.sharerate.sheet.text.DayRange;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Parses a worksheet, or a piece of one, into blocks. */
final class WorksheetParser implements BlockSource {
    /** The element that ends a piece, in place of the closing tags that it lacks. */
    static final String CUT = "sharerate-cut";

    private static final int DATE_LENGTH = "2026-03-01".length();
    private static final int FIRST_SERIAL_YEAR = 1905;

    private final XmlCursor xml;
    private final Closeable input;
    private final AttributeDecoder letters = new AttributeDecoder.Letters();
    private final AttributeDecoder digits = new AttributeDecoder.Digits();
    private final AttributeDecoder types = new AttributeDecoder.Type();
    private boolean inData;
    private boolean ended;

    /** Parses one piece, which is in memory. */
    WorksheetParser(byte[] bytes, int length) throws XMLStreamException {
        this.xml = new XmlCursor(bytes, length);
        this.input = () -> {};
    }

    /** Parses {@code in}, which draws on {@code part}. */
    WorksheetParser(InputStream in, PartInputStream part) {
        this.xml = new XmlCursor(in, part);
        this.input = part;
    }

    @Override
    public @Nullable RowBlock next() {
        try {
            return parseBlock();
        } catch (XMLStreamException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        input.close();
    }

    /** Returns null after the last block. */
    @Nullable
    RowBlock parseBlock() throws XMLStreamException {
        if (ended) {
            return null;
        }
        RowBlock block = new RowBlock();
        while (!ended && !block.full()) {
            if (inData) {
                inData = xml.nextChild();
                if (inData) {
                    inData(block);
                }
            } else if (xml.nextElement()) {
                outsideData(block);
            } else {
                ended = true;
            }
        }
        return block;
    }

    private void inData(RowBlock block) throws XMLStreamException {
        switch (xml.name()) {
            case "row" -> row(block);
            case CUT -> ended = true;
            default -> xml.skip();
        }
    }

    private void outsideData(RowBlock block) throws XMLStreamException {
        switch (xml.name()) {
            case "sheetData" -> inData = true;
            case "mergeCell" -> merge(block, xml.attribute("ref"));
            case "conditionalFormatting" -> block.conditionalFormats().addAll(ConditionalFormat.read(xml));
            case CUT -> throw new XMLStreamException("The sheet was cut outside its rows");
            default -> {}
        }
    }

    private void merge(RowBlock block, String range) {
        int colon = range.indexOf(':');
        if (colon > 0) {
            String first = range.substring(0, colon);
            block.merges().add(letters.of(first) - 1, digits.of(first), digits.of(range.substring(colon + 1)));
        }
    }

    private void row(RowBlock block) throws XMLStreamException {
        int number = RowBlock.NEXT_ROW;
        int style = 0;
        for (int i = 0, count = xml.attributes(); i < count; i++) {
            char name = letter(xml.attributeName(i));
            if (name == 'r') {
                xml.decodeAttribute(i, digits);
                number = digits.value;
            } else if (name == 's') {
                xml.decodeAttribute(i, digits);
                style = digits.value;
            }
        }
        int column = -1;
        while (xml.nextChild()) {
            if (letter(xml.name()) == 'c') {
                column = cell(block, column + 1);
            } else {
                xml.skip();
            }
        }
        block.endRow(number, style);
    }

    /** Returns the cell's column, which is {@code following} unless it says otherwise. */
    private int cell(RowBlock block, int following) throws XMLStreamException {
        int column = following;
        int style = 0;
        char type = 'n';
        for (int i = 0, count = xml.attributes(); i < count; i++) {
            char name = letter(xml.attributeName(i));
            if (name == 'r') {
                xml.decodeAttribute(i, letters);
                column = letters.value > 0 ? letters.value - 1 : column;
            } else if (name == 's') {
                xml.decodeAttribute(i, digits);
                style = digits.value;
            } else if (name == 't') {
                xml.decodeAttribute(i, types);
                type = (char) types.value;
            }
        }
        boolean formula = false;
        boolean array = false;
        boolean valued = false;
        while (xml.nextChild()) {
            String name = xml.name();
            if (letter(name) == 'v') {
                xml.readText();
                valued |= value(block, column, type, style);
                if (formula && type != 's' && type != 'b' && CharSlice.decimal(xml.text(), 0, xml.length()) == 0) {
                    block.mark(RowBlock.ZERO_RESULT | (array ? RowBlock.ARRAY_FORMULA : 0));
                }
            } else if (name.equals("is")) {
                xml.readRichText();
                text(block, column, style);
                valued = true;
            } else {
                formula |= letter(name) == 'f';
                array |= xml.attribute("t").equals("array");
                xml.skip();
            }
        }
        if (formula && !valued) {
            block.text(column, RowBlock.NO_RESULT, "", style);
        }
        return column;
    }

    private boolean value(RowBlock block, int column, char type, int style) throws XMLStreamException {
        if (xml.length() == 0) {
            return type == AttributeDecoder.Type.FORMULA_TEXT;
        }
        switch (type) {
            case 's' -> block.shared(column, (int) number(), style);
            case 'n' -> block.number(column, number(), style);
            case 'b' ->
                block.text(
                        column, RowBlock.TEXT, xml.text()[0] == '1' || xml.text()[0] == 't' ? "TRUE" : "FALSE", style);
            case 'e' -> block.text(column, RowBlock.ERROR, xml.text(), 0, xml.length(), style);
            case 'd' -> date(block, column, style);
            default -> {
                xml.unescape();
                text(block, column, style);
            }
        }
        return true;
    }

    private void text(RowBlock block, int column, int style) {
        block.text(column, RowBlock.TEXT, xml.text(), 0, xml.length(), style);
        block.mark(xml.marks());
    }

    /** An ISO date becomes a date cell like any other. One that no serial number can stand for stays text. */
    private void date(RowBlock block, int column, int style) {
        char[] iso = xml.text();
        DayRange day = xml.length() < DATE_LENGTH || iso[4] != '-' || CharSlice.decimal(iso, 0, 4) < FIRST_SERIAL_YEAR
                ? null
                : DayRange.day((int) CharSlice.decimal(iso, 0, 4), (int) CharSlice.decimal(iso, 5, 7), (int)
                        CharSlice.decimal(iso, 8, 10));
        if (day == null
                || day.equals(DayRange.OPEN)
                || (zoned() && Dates.parse(new String(iso, 0, xml.length())).dayInDoubt())) {
            text(block, column, style);
        } else {
            block.date(column, day.first(), style);
        }
    }

    private boolean zoned() {
        for (int i = DATE_LENGTH; i < xml.length(); i++) {
            if ("Z+-".indexOf(xml.text()[i]) >= 0) {
                return true;
            }
        }
        return false;
    }

    private double number() throws XMLStreamException {
        double number = CharSlice.decimal(xml.text(), 0, xml.length());
        try {
            return Double.isNaN(number) ? Double.parseDouble(new String(xml.text(), 0, xml.length())) : number;
        } catch (NumberFormatException e) {
            throw new XMLStreamException("A number cell holds no number", e);
        }
    }

    private static char letter(String name) {
        return name.length() == 1 ? name.charAt(0) : 0;
    }
}
