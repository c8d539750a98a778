package io.sharerate.sheet.book;

import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.typed.TypedValueDecoder;
import org.jspecify.annotations.Nullable;

/** Parses a worksheet, or a piece of one, into blocks. */
final class SheetXml {
    /** The element that ends a piece, in place of the closing tags that it lacks. */
    static final String CUT = "sharerate-cut";

    private final Xml xml;
    private final Reference reference = new Reference();
    private boolean inData;
    private boolean ended;

    SheetXml(Xml xml) {
        this.xml = xml;
    }

    /** Null after the last. */
    @Nullable
    Block next() throws XMLStreamException {
        if (ended) {
            return null;
        }
        Block block = new Block();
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

    private void inData(Block block) throws XMLStreamException {
        switch (xml.name()) {
            case "row" -> row(block);
            case CUT -> ended = true;
            default -> xml.skip();
        }
    }

    private void outsideData(Block block) throws XMLStreamException {
        switch (xml.name()) {
            case "sheetData" -> inData = true;
            case "mergeCell" -> merge(block, xml.attribute("ref"));
            case CUT -> throw new XMLStreamException("The sheet was cut outside its rows");
            default -> {}
        }
    }

    private void merge(Block block, String range) {
        int colon = range.indexOf(':');
        if (colon > 0) {
            reference.decode(range.substring(colon + 1));
            int lastRow = reference.number;
            reference.decode(range.substring(0, colon));
            block.merges().add(reference.letters - 1, reference.number, lastRow);
        }
    }

    private void row(Block block) throws XMLStreamException {
        int number = Block.NEXT_ROW;
        for (int i = 0, count = xml.attributes(); i < count; i++) {
            if (letter(xml.attributeName(i)) == 'r') {
                xml.decodeAttribute(i, reference);
                number = reference.number;
                break;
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
        block.endRow(number);
    }

    /** Answers the cell's column, which is {@code following} unless it says otherwise. */
    private int cell(Block block, int following) throws XMLStreamException {
        int column = following;
        int style = 0;
        char type = 'n';
        for (int i = 0, count = xml.attributes(); i < count; i++) {
            char name = letter(xml.attributeName(i));
            xml.decodeAttribute(i, reference);
            if (name == 'r' && reference.letters > 0) {
                column = reference.letters - 1;
            } else if (name == 's') {
                style = reference.number;
            } else if (name == 't') {
                type = reference.type;
            }
        }
        boolean formula = false;
        boolean valued = false;
        while (xml.nextChild()) {
            String name = xml.name();
            if (letter(name) == 'v') {
                xml.readText();
                valued |= value(block, column, type, style);
            } else if (name.equals("is")) {
                xml.readRichText();
                block.text(column, Block.TEXT, xml.text(), 0, xml.length());
                valued = true;
            } else {
                formula |= letter(name) == 'f';
                xml.skip();
            }
        }
        if (formula && !valued) {
            block.text(column, Block.NO_RESULT, "");
        }
        return column;
    }

    private boolean value(Block block, int column, char type, int style) throws XMLStreamException {
        if (xml.length() == 0) {
            return type == Reference.FORMULA_TEXT;
        }
        switch (type) {
            case 's' -> block.shared(column, (int) number());
            case 'n' -> block.number(column, number(), style);
            case 'b' -> block.text(column, Block.TEXT, xml.text()[0] == '1' || xml.text()[0] == 't' ? "TRUE" : "FALSE");
            case 'e' -> block.text(column, Block.ERROR, xml.text(), 0, xml.length());
            default -> {
                xml.unescape();
                block.text(column, Block.TEXT, xml.text(), 0, xml.length());
            }
        }
        return true;
    }

    private double number() throws XMLStreamException {
        double number = Span.decimal(xml.text(), 0, xml.length());
        try {
            return Double.isNaN(number) ? Double.parseDouble(new String(xml.text(), 0, xml.length())) : number;
        } catch (NumberFormatException e) {
            throw new XMLStreamException("A number cell holds no number", e);
        }
    }

    private static char letter(String name) {
        return name.length() == 1 ? name.charAt(0) : 0;
    }

    /** Takes an attribute such as {@code AB12}, {@code 12} or {@code str} apart without making a string of it. */
    private static final class Reference extends TypedValueDecoder {
        static final char FORMULA_TEXT = 'f';
        private static final int LARGEST = 50_000_000;

        int letters;
        int number;
        char type;

        @Override
        public void decode(char[] buffer, int start, int end) {
            int column = 0;
            int digits = 0;
            for (int i = start; i < end; i++) {
                char c = buffer[i];
                if (c >= 'A') {
                    column = Math.min(26 * column + (c & 31), LARGEST);
                } else if (c >= '0') {
                    digits = Math.min(10 * digits + (c - '0'), LARGEST);
                }
            }
            letters = column;
            number = digits;
            type = end - start == 3 ? FORMULA_TEXT : buffer[start];
        }

        @Override
        public void decode(String value) {
            decode(value.toCharArray(), 0, value.length());
        }

        @Override
        public void handleEmptyValue() {
            letters = 0;
            number = 0;
            type = 'n';
        }
    }
}
