package io.sharerate.sheet.format;

import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** A worksheet parsed on the calling thread. */
final class WholeSheet implements BlockSource {
    private final PartInputStream part;
    private final WorksheetParser sheet;

    /** Reads {@code in}, which draws on {@code part}. */
    WholeSheet(InputStream in, PartInputStream part) {
        this.part = part;
        try {
            this.sheet = new WorksheetParser(new XmlCursor(in, part));
        } catch (XMLStreamException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    @Override
    public @Nullable RowBlock next() {
        try {
            return sheet.next();
        } catch (XMLStreamException e) {
            throw FileRefusedException.damaged(e);
        }
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
