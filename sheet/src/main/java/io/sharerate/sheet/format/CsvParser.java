package io.sharerate.sheet.format;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import io.sharerate.sheet.text.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Set;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** Packs the records of a text file into blocks. */
final class CsvParser extends CsvCallbackHandler<RowBlock> implements BlockSource {
    /**
     * FastCSV lets an unclosed quote swallow the rest of a file in silence. So this lone surrogate, which no strict
     * decoder yields, is added as a last record, and must come out as one.
     */
    private static final char END = '\uDFFF';

    private static final Set<String> ERROR_TEXTS =
            Set.of("#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!");

    private final Reader text;
    private final Charset charset;
    private final Iterator<RowBlock> records;
    private RowBlock block = new RowBlock();
    private int row;
    private int column;
    private boolean ended;

    CsvParser(Reader text, Charset charset, CsvReader.CsvReaderBuilder dialect) {
        this.text = text;
        this.charset = charset;
        this.records = dialect.build(this, new SequenceReader(text, new StringReader("\n" + END)))
                .iterator();
    }

    @Override
    public @Nullable RowBlock next() {
        if (ended) {
            return null;
        }
        block = new RowBlock();
        try {
            while (!ended && !block.full()) {
                records.next();
            }
        } catch (UncheckedIOException e) {
            throw e.getCause() instanceof CharacterCodingException
                    ? new FileRefusedException(FormatError.BAD_ENCODING, charset)
                    : e;
        } catch (CsvParseException e) {
            throw e.getCause() instanceof FileRefusedException refusal
                    ? refusal
                    : new FileRefusedException(FormatError.BAD_QUOTES, row);
        }
        return block;
    }

    @Override
    protected void beginRecord(long line) {
        row++;
        column = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int last = offset + length - 1;
        if (length > 0 && buffer[last] == END && (length == 1 || buffer[last - 1] == '\n')) {
            if (length > 1) {
                throw new FileRefusedException(FormatError.BAD_QUOTES, row);
            }
            ended = true;
        } else if (length > 2 && buffer[offset] == '=' && Text.quotedFormula(new String(buffer, offset, length))) {
            block.text(column++, RowBlock.TEXT, buffer, offset + 2, length - 3, 0);
        } else {
            boolean error =
                    length > 0 && buffer[offset] == '#' && ERROR_TEXTS.contains(new String(buffer, offset, length));
            block.text(column++, error ? RowBlock.ERROR : RowBlock.TEXT, buffer, offset, length, 0);
            if (quoted && hasLineBreak(buffer, offset, last)) {
                block.mark(RowBlock.LINE_BREAK);
            }
        }
    }

    private static boolean hasLineBreak(char[] buffer, int first, int last) {
        for (int i = first; i <= last; i++) {
            if (buffer[i] == '\n' || buffer[i] == '\r') {
                return true;
            }
        }
        return false;
    }

    @Override
    protected RowBlock buildRecord() {
        if (column > 0) {
            block.endRow(row, 0);
        }
        return block;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return column;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    @Override
    public void close() throws IOException {
        text.close();
    }
}
