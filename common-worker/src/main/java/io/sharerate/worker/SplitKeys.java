package io.sharerate.worker;

import io.sharerate.model.RightType;
import io.sharerate.model.payload.Payload;
import io.sharerate.service.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Aims a statement at splits of one month by primary key, with few round trips even if they are of many partners. */
public final class SplitKeys {
    /** Few, because the server tests each row against all of them. */
    private static final int CONDITIONS_TOGETHER = 32;

    /** About one partner's splits of one right. */
    private record Condition(String partner, RightType right, String onTracks, List<String> tracks) {}

    private final String month;
    private final List<List<Condition>> statements = new ArrayList<>();
    private int tracksInLast;

    public SplitKeys(String month) {
        this.month = month;
    }

    /** Keys of one partner. */
    public SplitKeys add(List<Payload.Key> keys) {
        Map<RightType, List<String>> tracksByRight = keys.stream()
                .collect(Collectors.groupingBy(
                        Payload.Key::right, Collectors.mapping(Payload.Key::trackId, Collectors.toList())));
        tracksByRight.forEach((right, all) -> Sql.inLists(all)
                .forEach(tracks ->
                        add(new Condition(keys.get(0).partner(), right, "IN " + Sql.marks(tracks.size()), tracks))));
        return this;
    }

    /** All of the first key's partner and right, from its track to another. */
    public void addRange(Payload.Key first, String lastTrack) {
        add(new Condition(first.partner(), first.right(), "BETWEEN ? AND ?", List.of(first.trackId(), lastTrack)));
    }

    /**
     * Runs {@code statement}, which ends in a condition, on these splits.
     *
     * @return the number of rows that it touched
     */
    public int update(JdbcClient jdbc, String statement, Object... values) {
        int touched = 0;
        for (List<Condition> conditions : statements) {
            String anyOf = conditions.stream()
                    .map(one -> "(partner = ? AND right_type = ? AND track_id " + one.onTracks() + ")")
                    .collect(Collectors.joining(" OR ", "(", ")"));
            var update = jdbc.sql(statement + " AND month = ? AND " + anyOf)
                    .params(values)
                    .param(month);
            for (Condition one : conditions) {
                update = update.params(one.partner(), one.right().name()).params(one.tracks());
            }
            touched += update.update();
        }
        return touched;
    }

    private void add(Condition condition) {
        if (statements.isEmpty()
                || statements.get(statements.size() - 1).size() == CONDITIONS_TOGETHER
                || tracksInLast + condition.tracks().size() > Sql.IN_LIST) {
            statements.add(new ArrayList<>());
            tracksInLast = 0;
        }
        statements.get(statements.size() - 1).add(condition);
        tracksInLast += condition.tracks().size();
    }
}
