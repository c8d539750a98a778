package io.sharerate.system.benchmark;

import static io.sharerate.system.benchmark.Testbed.MONTH;
import static io.sharerate.system.benchmark.Testbed.ROWS;
import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Rates;
import io.sharerate.system.harness.RatesDigest;
import io.sharerate.system.harness.WorkbookWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A month of very many partners, each with ten rows on average. */
final class PartnersPart extends BenchmarkPart {
    private static final int PARTNERS = ROWS / 200;
    private static final String REWRITE = "rewriting " + PARTNERS + " partners of ten rows";

    PartnersPart(Testbed testbed) {
        super(testbed);
    }

    @Override
    void run() throws Exception {
        double rewrite = testbed.rewriteSeconds();
        Rates rates = Rates.of(MONTH, 10 * PARTNERS);
        GeneratedWorkbook first = dealtOut(rates, "partners-first.xlsx");
        GeneratedWorkbook rewritten = dealtOut(rates.changed(1, 1), "partners-rewritten.xlsx");
        Figures.Round round = () -> {
            product.empty();
            figures.add("their first load", product.replace(MONTH, first));
            figures.add(REWRITE, product.replace(MONTH, rewritten));
        };
        figures.warmUp(2, round);
        figures.measure(round);
        assertThat(stack.db().sql("DELETE FROM partner WHERE code LIKE 'TINY%'").update())
                .isEqualTo(PARTNERS);
        testbed.limits().atMost(REWRITE, figures.median(REWRITE) / rewrite, 0.4, "rewrites");
    }

    /** Gives the tracks to the partners in turn. */
    private GeneratedWorkbook dealtOut(Rates rates, String name) throws IOException {
        Map<String, Integer> tracks = new HashMap<>();
        RatesDigest digest = RatesDigest.EMPTY;
        try (WorkbookWriter workbook = new WorkbookWriter(testbed.file(name), Rates.HEADER)) {
            for (Rates.Row row : rates.rows().toList()) {
                String partner = "TINY" + tracks.computeIfAbsent(row.trackId(), track -> tracks.size() % PARTNERS);
                workbook.add(Arrays.asList(
                        partner,
                        row.trackId(),
                        row.title(),
                        row.rightType(),
                        row.holder(),
                        row.share(),
                        row.start(),
                        row.end()));
                digest = digest.plus(RatesDigest.of(new Rates.Row(
                        partner,
                        row.trackId(),
                        row.title(),
                        row.rightType(),
                        row.holder(),
                        row.share(),
                        row.start(),
                        row.end())));
            }
        }
        return new GeneratedWorkbook(testbed.file(name), digest);
    }
}
