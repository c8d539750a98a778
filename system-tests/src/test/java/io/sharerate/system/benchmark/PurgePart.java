package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.RATES;
import static io.sharerate.system.benchmark.Testbed.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Rates;
import java.util.List;
import java.util.stream.Collectors;

/** What three superseded rewrites cost settlement's join, and what it takes to purge them. */
final class PurgePart extends BenchmarkPart {
    private static final int PLAYS = 100_000;
    private static final String PURGE = "purging three superseded rewrites";
    private static final List<String> JOINS = List.of(
            "joining plays, no rewrite kept", "joining plays, three rewrites kept", "joining plays, after their purge");

    private int plays;

    PurgePart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        double rewrite = testbed.rewriteSeconds();
        createPlays();
        stack.api().patch("/api/settings", "revisionDays=0").expect(200);
        figures.once(this::round);
        stack.api().patch("/api/settings", "revisionDays=-1").expect(200);
        stack.db().sql("DROP TABLE play").update();

        testbed.limits().atMost(PURGE, figures.median(PURGE) / rewrite, 1.5, "rewrites");
        JOINS.forEach(join -> testbed.limits().withoutLimit(join, figures.median(join) / rewrite, "rewrites"));
    }

    private void round() {
        product.empty();
        product.replace(MONTH, testbed.first());
        long splits = count("split");
        join(JOINS.get(0));
        product.upload(MONTH, testbed.rewritten().file());
        product.upload(MONTH, testbed.first().file());
        product.upload(MONTH, testbed.rewritten().file());
        assertThat(count("split")).isEqualTo(4 * splits);
        join(JOINS.get(1));

        figures.add(
                PURGE,
                product.secondsUntil(
                        JobStatus.COMPLETED,
                        () -> stack.api()
                                .post("/api/purge", "month=" + MONTH)
                                .json()
                                .findValue("id")
                                .asLong()));
        assertThat(stack.db().digest(MONTH)).isEqualTo(testbed.rewritten().digest());
        assertThat(count("split")).isEqualTo(splits);
        assertThat(count("line")).isLessThanOrEqualTo(ROWS);
        join(JOINS.get(2));
    }

    private void createPlays() {
        String values = RATES.rows()
                .map(Rates.Row::trackId)
                .distinct()
                .limit(PLAYS)
                .map(track -> "('" + track + "', 7)")
                .collect(Collectors.joining(","));
        stack.db()
                .sql("CREATE TABLE play (track_id VARCHAR(64) NOT NULL, plays INT NOT NULL) CHARSET utf8mb4")
                .update();
        plays = stack.db().sql("INSERT INTO play VALUES " + values).update();
    }

    private void join(String name) {
        product.letServerSettle();
        long joined = figures.time(
                name,
                () -> stack.db()
                        .sql(
                                "SELECT ROUND(SUM(p.plays * r.share / 100)) FROM play p JOIN share_rate r ON r.track_id = p.track_id WHERE r.month = ?")
                        .param(MONTH.toString())
                        .query(Long.class)
                        .single());
        assertThat(joined).isEqualTo(7L * plays);
    }

    private long count(String table) {
        return stack.db().sql("SELECT COUNT(*) FROM " + table).query(Long.class).single();
    }
}
