package io.sharerate.sheet.book;

import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** A worksheet parsed on the calling thread. */
final class WholeSheet implements Blocks {
    private final Part part;
    private final SheetXml sheet;

    /** Reads {@code in}, which draws on {@code part}. */
    WholeSheet(InputStream in, Part part) {
        this.part = part;
        try {
            this.sheet = new SheetXml(new Xml(in, part));
        } catch (XMLStreamException e) {
            throw Refusal.damaged(e);
        }
    }

    @Override
    public @Nullable Block next() {
        try {
            return sheet.next();
        } catch (XMLStreamException e) {
            throw Refusal.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
