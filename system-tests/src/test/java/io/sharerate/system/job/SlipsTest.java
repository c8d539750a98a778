package io.sharerate.system.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import io.sharerate.system.job.MadeUpCatalog.Row;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** No clerk's slip publishes unasked, and no ordinary month asks. {@code -Dslips.seed=N} gives other catalogs. */
class SlipsTest extends SystemTest {
    private enum Slip {
        HOLDERS_SORTED_BY_THEMSELVES,
        HOLDERS_SLIPPED_BY_A_ROW,
        ID_AND_NAME_SWAPPED,
        LAST_YEARS_FILE,
        CUT_OFF_AT_SEVEN_EIGHTHS,
        FILTER_LEFT_ON,
        ONLY_FIRST_HOLDERS,
        SHARES_HALVED,
        CHANGES_SENT_AS_THE_WHOLE;

        List<Row> apply(List<Row> rows, List<Row> lastYear) {
            Stream<Integer> places = IntStream.range(0, rows.size()).boxed();
            List<String> sorted = rows.stream().map(Row::holder).sorted().toList();
            Set<Integer> seen = new HashSet<>();
            Stream<Row> slipped =
                    switch (this) {
                        case HOLDERS_SORTED_BY_THEMSELVES ->
                            places.map(i -> rows.get(i)
                                    .paying(sorted.get(i), rows.get(i).name()));
                        case HOLDERS_SLIPPED_BY_A_ROW ->
                            places.map(i -> {
                                Row below = rows.get((i + 1) % rows.size());
                                return rows.get(i).paying(below.holder(), below.name());
                            });
                        case ID_AND_NAME_SWAPPED -> rows.stream().map(row -> row.paying(row.name(), row.holder()));
                        case LAST_YEARS_FILE -> lastYear.stream();
                        case CUT_OFF_AT_SEVEN_EIGHTHS -> rows.stream().limit(rows.size() * 7L / 8);
                        case FILTER_LEFT_ON ->
                            rows.stream().filter(row -> !row.holder().endsWith("7"));
                        case ONLY_FIRST_HOLDERS -> rows.stream().filter(row -> seen.add(row.track()));
                        case SHARES_HALVED ->
                            rows.stream().map(row -> new Row(row.track(), row.holder(), row.name(), row.share() / 2));
                        case CHANGES_SENT_AS_THE_WHOLE -> rows.stream().filter(row -> row.track() % 20 == 0);
                    };
            return slipped.toList();
        }
    }

    private final Random random = new Random(Long.getLong("slips.seed", 1));
    private final List<MadeUpCatalog> first = Stream.of(false, true)
            .map(dated -> MadeUpCatalog.of(Stack.freshPartner(), dated, random))
            .toList();

    @Test
    void everySlipWaitsAsACorrectionAndAsAMonthsFirstFile() {
        List<MadeUpCatalog> now = first;
        for (int n = 0; n < 12; n++) {
            now = next(now);
        }
        api.publish(month, file(now, month, MadeUpCatalog::rows));

        SoftAssertions softly = new SoftAssertions();
        for (YearMonth in : List.of(month, month.plusMonths(1))) {
            // A month's first file has that month's ordinary changes beside the slip.
            List<MadeUpCatalog> meant = in.equals(month) ? now : next(now);
            for (Slip slip : Slip.values()) {
                Path file = file(meant, in, catalog -> slip.apply(catalog.rows(), lastYear(catalog)));
                long id = api.upload(in, file).jobId();
                JsonNode job = api.get("/api/jobs/" + id, "wait=60").json();
                softly.assertThat(job.path("holds").findValuesAsString("partner"))
                        .as("the partners held for %s in %s, which is %s", slip, in, Api.status(job))
                        .containsAll(first.stream().map(MadeUpCatalog::partner).toList());
                api.post("/api/jobs/" + id + "/abandon");
            }
        }
        softly.assertAll();
    }

    @Test
    void twentyFourOrdinaryMonthsAskNothing() {
        List<MadeUpCatalog> catalogs = first;
        for (MadeUpCatalog catalog : catalogs) {
            api.send(Api.request("PUT", "/api/partners", "code=" + catalog.partner())
                            .json(Map.of()))
                    .expect(200);
        }
        api.awaitCompleted(
                api.upload(month, file(catalogs, month, MadeUpCatalog::rows)).jobId());
        List<YearMonth> months = Stream.generate(Stack::freshMonth)
                .limit(4)
                .flatMap(start -> IntStream.range(0, 6).mapToObj(start::plusMonths))
                .toList();
        for (YearMonth in : months) {
            catalogs = next(catalogs);
            JsonNode job = api.awaitCompleted(
                    api.upload(in, file(catalogs, in, MadeUpCatalog::rows)).jobId());
            assertThat(job.at("/splits/changed").asInt()).isPositive();
            assertThat(job.at("/splits/removed").asInt()).isPositive();
        }
    }

    private List<Row> lastYear(MadeUpCatalog catalog) {
        return first.get(catalog.dated() ? 1 : 0).rows();
    }

    private List<MadeUpCatalog> next(List<MadeUpCatalog> catalogs) {
        return catalogs.stream().map(catalog -> catalog.next(random)).toList();
    }

    private Path file(List<MadeUpCatalog> catalogs, YearMonth in, Function<MadeUpCatalog, List<Row>> rows) {
        return Sheets.csv(
                folder,
                MadeUpCatalog.HEADER,
                catalogs.stream()
                        .flatMap(catalog -> catalog.write(rows.apply(catalog), in).stream())
                        .toList());
    }
}
