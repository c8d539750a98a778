package io.sharerate.worker;

import io.sharerate.model.RightType;
import io.sharerate.model.payload.Payload;
import io.sharerate.service.Sql;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Aims a statement at splits of one partner in one month, by primary key. */
public final class SplitKeys {
    private SplitKeys() {}

    /**
     * Runs {@code statement}, which ends in a condition, on the given keys.
     *
     * @return the number of rows that it touched
     */
    public static int update(JdbcClient jdbc, Chunk chunk, List<Payload.Key> keys, String statement, Object... values) {
        Map<RightType, List<String>> tracksByRight = keys.stream()
                .collect(Collectors.groupingBy(
                        Payload.Key::right, Collectors.mapping(Payload.Key::trackId, Collectors.toList())));
        int touched = 0;
        for (var right : tracksByRight.entrySet()) {
            for (List<String> tracks : Sql.inLists(right.getValue())) {
                touched += jdbc.sql(statement + " AND month = ? AND partner = ? AND right_type = ? AND track_id IN "
                                + Sql.marks(tracks.size()))
                        .params(values)
                        .params(chunk.month(), chunk.partner(), right.getKey().name())
                        .params(tracks)
                        .update();
            }
        }
        return touched;
    }
}
