package io.sharerate.system.fault;

import io.sharerate.system.harness.Database;
import java.time.YearMonth;

/** Checksums of all that is stored for a month, visible or not, and the number of lines that belong to no split. */
record Storage(String splits, String lines, String catalogs, String revisions, String strayLines) {
    static Storage of(Database db, YearMonth month) {
        return new Storage(
                checksum(
                        db,
                        month,
                        "partner, track_id, right_type, added_in, removed_in, lines_id, filled, digest_high, digest_low, title",
                        "split"),
                checksum(
                        db,
                        month,
                        "lines_id, n, role, holder, holder_name, share, start_date, end_date",
                        "split JOIN line USING (lines_id)"),
                checksum(db, month, "partner, right_type, added_in, removed_in, splits", "catalog"),
                checksum(db, month, "r.revision, job_id, h.revision", "revision r JOIN head h USING (month)"),
                db.sql("SELECT COUNT(*) FROM line WHERE lines_id NOT IN (SELECT lines_id FROM split)")
                        .query(String.class)
                        .single());
    }

    private static String checksum(Database db, YearMonth month, String columns, String from) {
        return db.sql(
                        "SELECT CONCAT_WS(' rows, sum ', COUNT(*), SUM(CRC32(CONCAT_WS('/', %s)))) FROM %s WHERE month = ?"
                                .formatted(columns, from))
                .param(month.toString())
                .query(String.class)
                .single();
    }
}
