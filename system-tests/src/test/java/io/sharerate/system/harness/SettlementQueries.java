package io.sharerate.system.harness;

import io.sharerate.stack.Installation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs examples/settlement.sql as it is shipped, over a table of plays that lasts until this is closed. */
public final class SettlementQueries implements AutoCloseable {
    /** Each is keyed as {@code paid ACME H1} or {@code no rate}, and its amounts have no trailing zeros. */
    public record Result(Map<String, String> amounts, Map<String, String> adjustments) {}

    private final Database admin;

    /** @param plays each as {@code T1,2026-03-15,MASTER,1000} */
    public SettlementQueries(Database admin, List<String> plays) {
        this.admin = admin;
        // With the server's own collation, which ignores letter case.
        admin.sql(
                        "CREATE TABLE play (track_id VARCHAR(64), played_on DATETIME, right_type VARCHAR(10), amount DECIMAL(18, 2))"
                                + " CHARSET utf8mb4")
                .update();
        admin.sql("INSERT INTO play VALUES " + "(?,?,?,?),".repeat(plays.size() - 1) + "(?,?,?,?)")
                .params(plays.stream()
                        .flatMap(play -> Stream.of(play.split(",")))
                        .toList())
                .update();
    }

    public Result run(Database as, YearMonth month) {
        List<Map<String, String>> results = new ArrayList<>();
        try (Connection connection = as.connect();
                Statement statement = connection.createStatement()) {
            String script = Files.readString(Installation.current().home().resolve("examples/settlement.sql"));
            for (String sql : script.replace("2026-03", month.toString()).split(";\n", 0)) {
                if (statement.execute(sql)) {
                    results.add(lastColumnByPayee(statement.getResultSet()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return new Result(results.get(0), results.get(1));
    }

    public static BigDecimal sum(Map<String, String> amounts) {
        return amounts.values().stream().map(BigDecimal::new).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    @Override
    public void close() {
        admin.sql("DROP TABLE play").update();
    }

    private static Map<String, String> lastColumnByPayee(ResultSet rows) throws SQLException {
        Map<String, String> amounts = new TreeMap<>();
        while (rows.next()) {
            String holder = rows.getString("holder");
            String payee = Stream.of(
                            rows.getString("part"),
                            rows.getString("partner"),
                            holder == null ? rows.getString("holder_name") : holder)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(" "));
            BigDecimal amount = rows.getBigDecimal(rows.getMetaData().getColumnCount());
            if (amounts.put(payee, amount.stripTrailingZeros().toPlainString()) != null) {
                throw new IllegalStateException(payee + " has two rows");
            }
        }
        return amounts;
    }
}
