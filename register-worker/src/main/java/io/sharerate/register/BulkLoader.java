package io.sharerate.register;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.TransientDataAccessResourceException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Loads payload rows with {@code LOAD DATA} where the server allows it, and with multi-row inserts elsewhere. */
@Component
class BulkLoader {
    private static final Logger LOG = LoggerFactory.getLogger(BulkLoader.class);

    /** How ProxySQL, older servers, MySQL and MariaDB refuse the statement. */
    private static final Set<Integer> REFUSALS = Set.of(1047, 1148, 3948, 4166);

    private final JdbcTemplate jdbc;
    private final Path folder;
    private volatile boolean refused;

    BulkLoader(JdbcTemplate jdbc, @Value("${sharerate.load-folder}") String folder) {
        this.jdbc = jdbc;
        this.folder = Path.of(folder);
    }

    /** An administrator may change this at any time. */
    boolean mayLoadData() {
        return !refused && Boolean.TRUE.equals(jdbc.queryForObject("SELECT @@local_infile", Boolean.class));
    }

    /**
     * Returns the number of rows stored.
     *
     * @param allowed what {@link #mayLoadData} answered
     * @param constants further columns, with the value that every row gets
     */
    int load(boolean allowed, String table, String columns, Map<String, Object> constants, List<byte[]> blocks) {
        if (blocks.stream().allMatch(block -> block.length == 0)) {
            return 0;
        }
        try {
            return allowed ? loadData(table, columns, constants, blocks) : insert(table, columns, constants, blocks);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (DataAccessException e) {
            if (allowed
                    && e.getMostSpecificCause() instanceof SQLException sql
                    && REFUSALS.contains(sql.getErrorCode())) {
                refused = true;
                LOG.warn("LOAD DATA is refused, so this worker goes on with inserts: {}", sql.getMessage());
                // The refusal may have cost the connection, so the transaction starts over. That counts as no attempt.
                throw new TransientDataAccessResourceException("LOAD DATA is refused", new SQLTransientException(sql));
            }
            throw e;
        }
    }

    private int loadData(String table, String columns, Map<String, Object> constants, List<byte[]> blocks)
            throws IOException {
        // The system may have cleaned the folder away since last month's job.
        Path file = Files.createTempFile(Files.createDirectories(folder), table, ".tsv");
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                for (byte[] block : blocks) {
                    out.write(block);
                }
            }
            // ProxySQL knows the statement by its first words. As binary, UTF-8 is checked once and not twice.
            String sql = "LOAD DATA LOCAL INFILE ? /* sharerate register */ INTO TABLE %s CHARACTER SET binary (%s)%s"
                    .formatted(table, columns, assignments(constants));
            return Objects.requireNonNull(jdbc.execute(sql, (PreparedStatement load) -> {
                load.setString(1, file.toString());
                int position = 2;
                for (Object value : constants.values()) {
                    load.setObject(position++, value);
                }
                int rows = load.executeUpdate();
                // LOAD DATA LOCAL reports a skipped or cut value only as a warning.
                SQLWarning warning = load.getWarnings();
                if (warning != null) {
                    throw new SQLException(warning.getMessage(), warning.getSQLState(), warning.getErrorCode());
                }
                return rows;
            }));
        } finally {
            Files.delete(file);
        }
    }

    private static String assignments(Map<String, Object> constants) {
        return constants.isEmpty() ? "" : " SET " + String.join(" = ?, ", constants.keySet()) + " = ?";
    }

    private int insert(String table, String columns, Map<String, Object> constants, List<byte[]> blocks) {
        String names =
                Stream.concat(Stream.of(columns), constants.keySet().stream()).collect(Collectors.joining(", "));
        String start = "INSERT /* sharerate register */ INTO " + table + " (" + names + ") VALUES ";
        return Objects.requireNonNull(jdbc.execute((Statement insert) -> {
            insert.setEscapeProcessing(false);
            int stored = 0;
            for (String values : ValueLists.of(blocks, constants.values())) {
                stored += insert.executeUpdate(start + values);
            }
            return stored;
        }));
    }
}
