package io.sharerate.system.benchmark;

import com.mysql.cj.jdbc.JdbcStatement;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.Stack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.YearMonth;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;

/** The same with the fastest stock parts: parallel deletes by key range, fastexcel, and parallel {@code LOAD DATA}. */
final class Tuned extends Baseline {
    private static final int DELETE_ROWS = 20_000;

    Tuned(Stack stack) {
        super(stack);
    }

    @Override
    String name() {
        return "tuned";
    }

    @Override
    void delete(YearMonth month) {
        db.sql("SELECT MIN(id), MAX(id) FROM flat_rate").query(ids -> {
            for (long id = ids.getLong(1); id <= ids.getLong(2); id += DELETE_ROWS) {
                String range = "id BETWEEN " + id + " AND " + (id + DELETE_ROWS - 1);
                submit(connection -> deleteWhere(connection, month, range));
            }
        });
    }

    @Override
    void read(Path file, Consumer<String[]> rows) throws IOException {
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
            for (Sheet sheet : book.getSheets().toList()) {
                try (Stream<Row> stream = sheet.openStream()) {
                    stream.map(Tuned::cells).forEach(rows);
                }
            }
        }
    }

    @Override
    void store(Connection connection, List<String[]> rows) throws SQLException {
        StringBuilder tsv = new StringBuilder();
        for (String[] row : rows) {
            values(row).forEach(value -> tsv.append(value).append('\t'));
            tsv.setCharAt(tsv.length() - 1, '\n');
        }
        try (Statement load = connection.createStatement()) {
            load.unwrap(JdbcStatement.class)
                    .setLocalInfileInputStream(
                            new ByteArrayInputStream(tsv.toString().getBytes(StandardCharsets.UTF_8)));
            load.execute("LOAD DATA LOCAL INFILE 'rows' INTO TABLE flat_rate CHARACTER SET utf8mb4 " + COLUMNS);
        }
    }

    private static String[] cells(Row row) {
        String[] cells = new String[Rates.HEADER.size()];
        for (Cell cell : row) {
            if (cell != null) {
                cells[cell.getColumnIndex()] = cell.getRawValue();
            }
        }
        return cells;
    }
}
