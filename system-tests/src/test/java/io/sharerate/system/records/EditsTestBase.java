package io.sharerate.system.records;

import io.sharerate.system.harness.Response;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Short ways to send and edit this test's partner's master rights. Lines are written as {@code A=60 B=40}. */
abstract class EditsTestBase extends RecordsTest {
    protected final YearMonth second = month.plusMonths(1);
    protected final YearMonth third = month.plusMonths(2);

    /** Each split is its track and its lines. */
    protected Path file(String... splits) {
        List<String> rows = new ArrayList<>(List.of(HEADER));
        for (String split : splits) {
            String[] words = split.split(" ", -1);
            Stream.of(words).skip(1).forEach(line -> rows.add("@," + words[0] + ",MASTER," + line.replace('=', ',')));
        }
        return csv(rows.toArray(String[]::new));
    }

    protected static List<Map<String, Object>> lines(String lines) {
        return Stream.of(lines.split(" ", -1))
                .map(line -> line.split("=", -1))
                .map(pair -> Map.<String, Object>of("holder", pair[0], "share", new BigDecimal(pair[1])))
                .toList();
    }

    protected String[] naming(String track, String... more) {
        return Stream.concat(Stream.of("partner=" + partner, "track=" + track, "right=MASTER"), Stream.of(more))
                .toArray(String[]::new);
    }

    protected Response put(YearMonth in, String track, Object body, String... parameters) {
        return sendJson(api, "PUT", "/api/months/" + in + "/splits", body, naming(track, parameters));
    }

    protected long edit(YearMonth in, String track, String lines) {
        return id(complete(put(in, track, Map.of("lines", lines(lines)), "note=Disputed")));
    }

    protected JsonNode complete(Response submitted) {
        return api.awaitCompleted(submitted.jobId());
    }

    /** Without {@code force}, so that a file which asks anybody fails the test. */
    protected JsonNode send(YearMonth in, Path file) {
        return complete(api.upload(in, file));
    }

    protected void refresh(YearMonth from) {
        api.post("/api/months/" + from + "/refresh")
                .expect(202)
                .json()
                .path("items")
                .forEach(job -> api.awaitCompleted(id(job)));
    }

    /** As settlement sees it. */
    protected String published(YearMonth in, String track) {
        return String.join(
                " ",
                db.sql(
                                "SELECT holder, share FROM share_rate WHERE month = ? AND partner = ? AND track_id = ? ORDER BY holder")
                        .params(in.toString(), partner, track)
                        .query((row, n) -> row.getString(1) + "="
                                + row.getBigDecimal(2).stripTrailingZeros().toPlainString())
                        .list());
    }

    /** Edits of other tests' partners stand in later months too. */
    protected List<String> standing(YearMonth in) {
        return read("/api/months/" + in + "/edits")
                .path("items")
                .valueStream()
                .filter(edit -> edit.path("partner").asString().equals(partner))
                .map(edit -> values(edit, "/trackId", "/applied"))
                .toList();
    }

    protected static List<String> outcomes(JsonNode job) {
        return each(job.path("edits"), "/trackId", "/outcome");
    }

    protected static long id(JsonNode job) {
        return job.path("id").asLong();
    }
}
