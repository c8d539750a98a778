package io.sharerate.system.fault;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Database;
import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.Watcher;
import java.time.YearMonth;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Checks many jobs in a few months that start empty, against the files that they were given. */
final class Ledger implements AutoCloseable {
    private final Database db;
    private final Map<YearMonth, Watcher> watchers = new HashMap<>();
    private final Map<YearMonth, TreeMap<Integer, RatesDigest>> revisions = new HashMap<>();

    private final Map<YearMonth, Integer> checked = new HashMap<>();

    Ledger(Database db, List<YearMonth> months) {
        this.db = db;
        for (YearMonth month : months) {
            watchers.put(month, db.watch(month));
            revisions.put(month, new TreeMap<>(Map.of(0, RatesDigest.EMPTY)));
        }
    }

    /** Notes a completed job, whose file differs from the one before it. */
    void record(JsonNode job, Rates file) {
        RatesDigest other = revisions
                .get(YearMonth.parse(job.path("month").asString()))
                .put(job.path("revision").asInt(), file.digest());
        assertThat(other).as("another job with the revision of %s", job).isNull();
    }

    /** Looks at every revision again, in case a later job has harmed it. */
    void assertEveryRevisionIsOneFile() {
        checked.clear();
        assertNewRevisionsAreTheirFiles();
    }

    /** Each new revision holds its job's file, readers saw the files in order and nothing else, and no draft is left over. */
    void assertNewRevisionsAreTheirFiles() {
        revisions.forEach((month, files) -> {
            assertThat(files.lastKey()).as("the head of %s", month).isEqualTo(files.size() - 1);
            files.tailMap(checked.getOrDefault(month, 0))
                    .forEach((revision, file) -> assertThat(stored(month, revision))
                            .as("%s, revision %d", month, revision)
                            .isEqualTo(file));
            checked.put(month, files.lastKey());
            List<RatesDigest> seen = watchers.get(month).seen();
            assertThat(seen).endsWith(files.lastEntry().getValue());
            assertThat(files.values()).containsSubsequence(seen);
            assertThat(db.sql("""
                                    SELECT COUNT(*) FROM split
                                    WHERE month = :month AND (added_in > :head OR removed_in BETWEEN :head + 1 AND 2147483646)""")
                            .params(Map.of("month", month.toString(), "head", files.lastKey()))
                            .query(Long.class)
                            .single())
                    .as("rows above the head of %s", month)
                    .isZero();
        });
    }

    @Override
    public void close() {
        watchers.values().forEach(Watcher::close);
    }

    private RatesDigest stored(YearMonth month, int revision) {
        return db.sql(RatesDigest.SQL.replace("share_rate", "share_rate_revision") + " AND revision = ?")
                .params(month.toString(), revision)
                .query((row, n) -> new RatesDigest(row.getLong(1), row.getLong(2)))
                .single();
    }
}
