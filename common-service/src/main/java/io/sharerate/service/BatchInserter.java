package io.sharerate.service;

import com.mysql.cj.MysqlType;
import com.mysql.cj.jdbc.JdbcConnection;
import java.sql.PreparedStatement;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Inserts many rows, or large ones, at once. */
@Component
public class BatchInserter {
    private static final int ROWS_PER_STATEMENT = 1_000;

    private final JdbcTemplate jdbc;

    BatchInserter(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * The statement is prepared on the server, so bytes travel as they are and not as hexadecimal text.
     *
     * @param into a table and its list of columns
     */
    public void insert(String into, List<? extends List<? extends @Nullable Object>> rows) {
        for (int from = 0; from < rows.size(); from += ROWS_PER_STATEMENT) {
            var some = rows.subList(from, Math.min(rows.size(), from + ROWS_PER_STATEMENT));
            String sql = "INSERT INTO " + into + " VALUES "
                    + String.join(
                            ",",
                            Collections.nCopies(
                                    some.size(), Sql.marks(some.get(0).size())));
            jdbc.execute(
                    connection -> connection.unwrap(JdbcConnection.class).serverPrepareStatement(sql),
                    (PreparedStatement insert) -> {
                        int position = 1;
                        for (var row : some) {
                            for (Object value : row) {
                                if (value instanceof byte[] bytes) {
                                    // Otherwise the server takes them for text, and checks every character.
                                    insert.setObject(position++, bytes, MysqlType.BLOB);
                                } else {
                                    insert.setObject(position++, value);
                                }
                            }
                        }
                        return insert.executeUpdate();
                    });
        }
    }
}
