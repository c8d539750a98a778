package io.sharerate.sheet.write;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.ExportFormat;
import io.sharerate.sheet.Field;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Streams an export that reads back as the same splits. Closing it finishes the file and leaves the stream open. */
public final class RateWriter implements Closeable {
    private static final Set<Field> FIELDS = EnumSet.range(Field.PARTNER, Field.END_DATE);

    /** What an export calls its sheet, columns and rights. The reader must know each of these words. */
    public record Names(String sheet, Function<Field, String> heading, Function<RightType, String> right) {

        public static final Names STANDARD = new Names("rates", Field::column, RightType::name);
    }

    private interface Sink {
        void row(@Nullable Object... cells) throws IOException;
    }

    private final Sink sink;
    private final Closeable finish;
    private final Map<RightType, String> rights = new EnumMap<>(RightType.class);

    private RateWriter(Names names, Sink sink, Closeable finish) {
        EnumSet.allOf(RightType.class)
                .forEach(right -> rights.put(right, names.right().apply(right)));
        this.sink = sink;
        this.finish = finish;
    }

    /** Writes UTF-8, with the byte-order mark that Excel needs to see that. */
    public static RateWriter csv(OutputStream out, Names names) throws IOException {
        Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
        text.write('\uFEFF');
        CsvWriter csv = CsvWriter.builder().build(text).writeRecord(header(names, ExportFormat.CSV_MARK));
        return new RateWriter(names, cells -> record(csv, cells), csv::flush);
    }

    public static RateWriter xlsx(OutputStream out, Names names) throws IOException {
        TableWorkbook table = new TableWorkbook(out, names.sheet(), header(names, ExportFormat.MARK));
        return new RateWriter(names, table::row, table);
    }

    public void write(Split split) throws IOException {
        for (Line line : split.lines()) {
            sink.row(
                    split.partner(),
                    split.trackId(),
                    split.title(),
                    rights.get(split.right()),
                    line.role(),
                    line.holder(),
                    line.holderName(),
                    shortest(line),
                    line.start(),
                    line.end());
        }
    }

    @Override
    public void close() throws IOException {
        finish.close();
    }

    private static List<String> header(Names names, String mark) {
        return Stream.concat(FIELDS.stream().map(names.heading()), Stream.of(mark))
                .toList();
    }

    private static BigDecimal shortest(Line line) {
        BigDecimal percent = line.percent().stripTrailingZeros();
        return percent.scale() < 0 ? percent.setScale(0) : percent;
    }

    private static void record(CsvWriter csv, @Nullable Object... cells) throws IOException {
        String[] fields = new String[FIELDS.size() + 1];
        for (int i = 0; i < cells.length; i++) {
            fields[i] = cells[i] instanceof String text ? ExportFormat.guard(text) : Objects.toString(cells[i], "");
        }
        try {
            csv.writeRecord(fields);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
