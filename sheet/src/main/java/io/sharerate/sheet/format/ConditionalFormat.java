package io.sharerate.sheet.format;

import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/**
 * A rule of conditional formatting, before the workbook's styles have told whether it strikes through.
 *
 * @param style its place among the workbook's differential styles, or {@link #STRUCK}
 */
record ConditionalFormat(int style, String cells, String formula) {
    /** For a rule that has its own font, and strikes through. */
    static final int STRUCK = -1;

    private static final int UNSTYLED = Integer.MAX_VALUE;
    private static final int MOST_RULES = 1_000;
    private static final int LONGEST_FORMULA = 200;

    /** Consumes a {@code conditionalFormatting} element. Excel's extension of it has as children what are otherwise attributes. */
    static List<ConditionalFormat> read(XmlCursor xml) throws XMLStreamException {
        String cells = xml.attribute("sqref");
        List<ConditionalFormat> rules = new ArrayList<>();
        while (xml.nextChild()) {
            if (xml.name().equals("cfRule") && rules.size() < MOST_RULES) {
                rules.add(rule(xml));
            } else if (xml.name().equals("sqref")) {
                cells = text(xml);
            } else {
                xml.skip();
            }
        }
        String covered = cells;
        return rules.stream()
                .map(rule -> new ConditionalFormat(rule.style, covered, rule.formula))
                .toList();
    }

    private static ConditionalFormat rule(XmlCursor xml) throws XMLStreamException {
        String id = xml.attribute("dxfId");
        int style = id.matches("\\d{1,9}") ? Integer.parseInt(id) : UNSTYLED;
        boolean expression = xml.attribute("type").equals("expression");
        String formula = "";
        while (xml.nextChild()) {
            if (xml.name().equals("dxf")) {
                style = xml.readFontStrike() ? STRUCK : UNSTYLED;
            } else if (expression && (xml.name().equals("formula") || xml.name().equals("f"))) {
                formula = text(xml);
            } else {
                xml.skip();
            }
        }
        return new ConditionalFormat(style, "", formula.length() > LONGEST_FORMULA ? "" : formula);
    }

    private static String text(XmlCursor xml) throws XMLStreamException {
        xml.readText();
        return new String(xml.text(), 0, xml.length());
    }
}
