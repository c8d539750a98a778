package io.sharerate.coordinator.request;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A list in the database that is counted whole and read a page at a time. */
public final class PagedQuery {
    private final JdbcClient jdbc;
    private final String from;
    private final StringJoiner where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    private final Map<String, Object> parameters = new HashMap<>();

    public PagedQuery(JdbcClient jdbc, String from) {
        this.jdbc = jdbc;
        this.from = from;
    }

    /** Keeps the rows whose column holds this value. Null stands for any. */
    public PagedQuery where(String column, @Nullable Object value) {
        if (value != null) {
            where.add(column + " = :" + column);
            parameters.put(column, value instanceof Number ? value : value.toString());
        }
        return this;
    }

    /** Keeps the rows that meet a condition with one named parameter. Null stands for any value. */
    public PagedQuery where(String condition, String name, @Nullable Object value) {
        // Given again, a condition only takes the new value.
        if (value != null && parameters.put(name, value) == null) {
            where.add("(" + condition + ")");
        }
        return this;
    }

    /** Keeps the rows that meet a condition with several named parameters. */
    public PagedQuery whereAll(String condition, Map<String, ?> values) {
        where.add("(" + condition + ")");
        parameters.putAll(values);
        return this;
    }

    public <T> Page<T> page(String columns, String order, Paging paging, RowMapper<T> reader) {
        long total = jdbc.sql("SELECT COUNT(*) FROM " + from + where)
                .params(parameters)
                .query(Long.class)
                .single();
        return new Page<>(total, items(columns, order, paging, reader));
    }

    public <T> List<T> items(String columns, String order, Paging paging, RowMapper<T> reader) {
        return jdbc.sql("SELECT " + columns + " FROM " + from + where + " ORDER BY " + order
                        + " LIMIT :take OFFSET :skip")
                .params(parameters)
                .param("take", paging.take())
                .param("skip", paging.skip())
                .query(reader)
                .list();
    }
}
