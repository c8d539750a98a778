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

    public <T> Page<T> page(String columns, String order, Paging paging, RowMapper<T> reader) {
        String rows = " FROM " + from + where;
        long total = jdbc.sql("SELECT COUNT(*)" + rows)
                .params(parameters)
                .query(Long.class)
                .single();
        List<T> items = jdbc.sql("SELECT " + columns + rows + " ORDER BY " + order + " LIMIT :take OFFSET :skip")
                .params(parameters)
                .param("take", paging.take())
                .param("skip", paging.skip())
                .query(reader)
                .list();
        return new Page<>(total, items);
    }
}
