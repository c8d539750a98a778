package io.sharerate.system.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints the figures of docs/performance.md; {@code ./sharerate benchmark NAME,NAME} runs the named parts. It asserts
 * results and never times. Its name keeps it out of the tests.
 */
class Benchmark {
    private record Part(String name, boolean byDefault, Function<Testbed, BenchmarkPart> factory) {}

    private static final List<Part> PARTS = List.of(
            new Part("baselines", true, BaselinesPart::new),
            new Part("review", true, ReviewPart::new),
            new Part("purge", true, PurgePart::new),
            new Part("partners", true, PartnersPart::new),
            new Part("layouts", true, LayoutsPart::new),
            new Part("months", true, MonthsPart::new),
            new Part("readers", true, ReadersPart::new),
            new Part("tracing", true, TracingPart::new),
            new Part("history", false, HistoryPart::new),
            new Part("scale", true, ScalePart::new),
            // Last, because it restarts the workers and so leaves them cold.
            new Part("latency", true, LatencyPart::new));

    @Test
    void run(@TempDir Path folder) throws Exception {
        List<Part> parts = chosen(System.getProperty("benchmark.parts", "default"));
        try (Testbed testbed = new Testbed(folder)) {
            for (Part part : parts) {
                System.out.println("\n## " + part.name());
                long start = System.nanoTime();
                testbed.product().empty();
                BenchmarkPart running = part.factory().apply(testbed);
                running.run();
                running.figures.print();
                System.out.println("This part took "
                        + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s.");
            }
            System.out.println("\n## limits");
            testbed.limits().print();
        }
    }

    private static List<Part> chosen(String names) {
        if (names.equals("default")) {
            return PARTS.stream().filter(Part::byDefault).toList();
        }
        List<String> wanted = List.of(names.split(","));
        assertThat(wanted)
                .as("the parts to run")
                .isSubsetOf(PARTS.stream().map(Part::name).toList());
        return PARTS.stream().filter(part -> wanted.contains(part.name())).toList();
    }
}
