package io.sharerate.system.harness;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The number of some rows and the sum of their checksums, which no order of the rows changes. */
public record RatesDigest(long rows, long sum) {
    public static final RatesDigest EMPTY = new RatesDigest(0, 0);

    /** Gives for a month of the view what {@link #of} gives for its rows. */
    public static final String SQL = """
            SELECT COUNT(*), COALESCE(SUM(CRC32(CONCAT_WS('/',
                partner, track_id, right_type, title, holder, share, start_date, end_date))), 0)
            FROM share_rate WHERE month = ?""";

    public static RatesDigest of(Rates.Row row) {
        CRC32 crc = new CRC32();
        crc.update((String.join("/", row.partner(), row.trackId(), row.rightType(), row.title(), row.holder()) + "/"
                        + row.share().setScale(6) + "/" + row.start() + (row.end() == null ? "" : "/" + row.end()))
                .getBytes(StandardCharsets.UTF_8));
        return new RatesDigest(1, crc.getValue());
    }

    /** The digest of both sets of rows together. */
    public RatesDigest plus(RatesDigest other) {
        return new RatesDigest(rows + other.rows, sum + other.sum);
    }
}
