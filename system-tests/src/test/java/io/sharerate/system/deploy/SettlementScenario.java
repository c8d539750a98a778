package io.sharerate.system.deploy;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.SettlementQueries;
import io.sharerate.system.harness.Stack;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Settles a month with examples/settlement.sql as the settlement reader, on whichever server a site has. */
final class SettlementScenario {
    private static final String RATES = """
            partner,track_id,right_type,holder,holder_name,share,start_date,end_date
            PAY-A,HANDOVER,MASTER,EARLY,,60,,@-15
            PAY-A,HANDOVER,MASTER,LATE,,60,@-16,@-20
            PAY-A,HANDOVER,MASTER,STEADY,,40,,
            PAY-A,HANDOVER,COPYRIGHT,WRITER,,100,,
            PAY-A,THIRDS,MASTER,T1,,33.34,,
            PAY-A,THIRDS,MASTER,T2,,33.34,,
            PAY-A,THIRDS,MASTER,T3,,33.34,,
            PAY-A,DISPUTED,MASTER,OURS,,70,,
            PAY-B,DISPUTED,ALL,,김하나,30,,
            PAY-B,DISPUTED,ALL,,이두리,%s,@-10,
            """;

    private static final String PLAYS = """
            HANDOVER,@-15 23:59:59,MASTER,1000
            HANDOVER,@-16,MASTER,500
            HANDOVER,@-21,MASTER,200
            HANDOVER,@-21,COPYRIGHT,90
            HANDOVER,@-22,COPYRIGHT,-20
            HANDOVER,@-21,PERFORMER,7
            handover,@-15,MASTER,11
            THIRDS,@-01,MASTER,10000
            DISPUTED,@-09,MASTER,100
            DISPUTED,@-10,MASTER,1000
            DISPUTED,@-10,COPYRIGHT,50
            """;

    private final Site site;
    private final Api api;
    private final Path folder;

    SettlementScenario(Site site, Path folder) {
        this.site = site;
        this.api = site.stack().api();
        this.folder = folder;
    }

    void play() throws IOException {
        accountForEveryKindOfAmount(Stack.freshMonth());
        sumExactlyWhateverTheShares(Stack.freshMonth());
    }

    private void accountForEveryKindOfAmount(YearMonth month) throws IOException {
        List<String> plays =
                new ArrayList<>(PLAYS.replace("@", month.toString()).lines().toList());
        plays.add("THIRDS," + month.plusMonths(1).atDay(1) + ",MASTER,5000");
        plays.add("THIRDS," + month.atDay(1).minusDays(1) + ",MASTER,5000");
        try (SettlementQueries queries = readable(plays)) {
            publish(month, RATES.formatted("20"));
            assertThat(queries.run(site.reader(), month).amounts()).isEmpty();

            close(month);
            SettlementQueries.Result first = queries.run(site.reader(), month);
            assertThat(first.amounts())
                    .containsOnly(
                            entry("paid PAY-A EARLY", "600"),
                            entry("paid PAY-A LATE", "300"),
                            entry("paid PAY-A STEADY", "680"),
                            entry("paid PAY-A WRITER", "70"),
                            entry("paid PAY-A T1", "3334"),
                            entry("paid PAY-A T2", "3333"),
                            entry("paid PAY-A T3", "3333"),
                            entry("paid PAY-A OURS", "70"),
                            entry("paid PAY-B 김하나", "45"),
                            entry("paid PAY-B 이두리", "10"),
                            entry("no rate", "18"),
                            entry("unclaimed", "145"),
                            entry("over-claimed", "1000"));
            assertThat(first.adjustments()).isEmpty();

            reopen(month);
            publish(month, RATES.replace("PAY-B,DISPUTED,ALL,,이두리,%s,@-10,\n", ""));
            assertThat(queries.run(site.reader(), month)).isEqualTo(first);

            close(month);
            assertThat(queries.run(site.reader(), month).adjustments())
                    .containsOnly(
                            entry("paid PAY-A OURS", "700"),
                            entry("paid PAY-B 김하나", "300"),
                            entry("paid PAY-B 이두리", "-10"),
                            entry("unclaimed", "10"),
                            entry("over-claimed", "-1000"));

            reopen(month);
            close(month);
            assertThat(queries.run(site.reader(), month).adjustments()).isEmpty();
        }
    }

    private void sumExactlyWhateverTheShares(YearMonth month) throws IOException {
        Random random = new Random(18);
        List<String> plays = new ArrayList<>();
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < 600; i++) {
            int track = random.nextInt(45);
            BigDecimal amount = BigDecimal.valueOf(random.nextInt(2_000_000) - 100_000, track % 5 == 0 ? 2 : 0);
            plays.add("R" + track + "," + month.atDay(1 + random.nextInt(28)) + ",MASTER," + amount);
            total = total.add(amount);
        }
        try (SettlementQueries queries = readable(plays)) {
            publish(month, randomRates(random));
            close(month);
            Map<String, String> before = queries.run(site.reader(), month).amounts();
            reopen(month);
            publish(month, randomRates(random));
            close(month);
            SettlementQueries.Result after = queries.run(site.reader(), month);

            assertThat(before).containsKeys("no rate", "unclaimed", "over-claimed");
            assertThat(SettlementQueries.sum(before)).isEqualByComparingTo(total);
            assertThat(SettlementQueries.sum(after.amounts())).isEqualByComparingTo(total);
            Map<String, String> adjusted = new TreeMap<>(before);
            after.adjustments().forEach((payee, amount) -> adjusted.merge(payee, amount, SettlementScenario::add));
            adjusted.values().removeIf("0"::equals);
            assertThat(adjusted).isEqualTo(after.amounts());
        }
    }

    /** Two partners on each of 40 tracks, which together claim too little, a little over 100, or far too much. */
    private static String randomRates(Random random) {
        StringBuilder csv = new StringBuilder("partner,track_id,right_type,holder,share,start_date\n");
        for (int track = 0; track < 40; track++) {
            int first = 30_000_000 + random.nextInt(30_000_000);
            int second = 100_000_000
                    - first
                    + List.of(-9_999_999, 0, 33_333, 7_000_000).get(random.nextInt(4));
            csv.append("PAY-A,R%d,MASTER,H%d,%s,\n".formatted(track, random.nextInt(6), BigDecimal.valueOf(first, 6)));
            csv.append("PAY-B,R%d,MASTER,H%d,%s,@-0%d\n"
                    .formatted(track, random.nextInt(6), BigDecimal.valueOf(second, 6), 1 + random.nextInt(9)));
        }
        return csv.toString();
    }

    private static String add(String one, String other) {
        return new BigDecimal(one)
                .add(new BigDecimal(other))
                .stripTrailingZeros()
                .toPlainString();
    }

    private SettlementQueries readable(List<String> plays) {
        SettlementQueries queries = new SettlementQueries(site.stack().admin(), plays);
        site.stack().admin().sql("GRANT SELECT ON play TO sharerate_reader").update();
        return queries;
    }

    private void publish(YearMonth month, String csv) throws IOException {
        api.publish(month, Files.writeString(folder.resolve("settled.csv"), csv.replace("@", month.toString())));
    }

    private void close(YearMonth month) {
        api.post("/api/months/" + month + "/close", "reason=settled").expect(200);
    }

    private void reopen(YearMonth month) {
        api.post("/api/months/" + month + "/reopen", "reason=corrected").expect(200);
    }
}
