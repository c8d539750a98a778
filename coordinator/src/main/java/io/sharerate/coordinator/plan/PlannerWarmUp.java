package io.sharerate.coordinator.plan;

import com.sun.management.HotSpotDiagnosticMXBean;
import io.sharerate.coordinator.diff.ChunkCutter;
import io.sharerate.coordinator.diff.DesiredSplit;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.intake.Spool;
import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.service.Failures;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.ReadSettings;
import io.sharerate.sheet.format.SheetFile;
import io.sharerate.sheet.read.Reading;
import io.sharerate.sheet.read.SheetReader;
import io.sharerate.sheet.write.MadeUpWorkbook;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Reads a made-up workbook after the start, and cuts it into chunks that go nowhere. The JVM has then compiled that code
 * before the first large upload needs it.
 */
@Component
class PlannerWarmUp {
    private static final Logger LOG = LoggerFactory.getLogger(PlannerWarmUp.class);
    private static final YearMonth MONTH = YearMonth.of(2026, 1);
    private static final int SPLITS = 5_000;
    private static final int ROUNDS = 40;

    private final Spool spool;
    private final LayoutRepository layouts;
    private final PlanScheduler scheduler;

    PlannerWarmUp(Spool spool, LayoutRepository layouts, PlanScheduler scheduler) {
        this.spool = spool;
        this.layouts = layouts;
        this.scheduler = scheduler;
    }

    @Scheduled(initialDelay = 1000)
    void run() {
        var jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        // Without the optimising compiler there is nothing to gain.
        if (jvm.getVMOption("TieredStopAtLevel").getValue().equals("4")) {
            try {
                warmUp(Files.createTempFile(spool.folder(), "warm-up", ".xlsx"));
            } catch (IOException | RuntimeException e) {
                LOG.warn("The first large upload will be slower: {}", Failures.describe(e));
            }
        }
    }

    private void warmUp(Path file) throws IOException {
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                MadeUpWorkbook.write(out, MONTH, SPLITS);
            }
            PartnerDirectory nobody = layouts.installation(new KnownPartners(List.of()));
            SheetReader reader = new SheetReader(spool.folder(), bytes -> {});
            for (int round = 0; round < ROUNDS && scheduler.isIdle(); round++) {
                try (Reading reading = reader.read(
                        List.of(new SheetFile("warm-up.xlsx", file)),
                        MONTH,
                        ReadSettings.of(List.of()),
                        nobody,
                        partner -> false)) {
                    ChunkCutter cutter =
                            new ChunkCutter(MONTH, null, true, new AtomicLong()::incrementAndGet, chunk -> {});
                    reading.splits()
                            .forEachRemaining(split -> cutter.accept(new SplitChange(
                                    split.split().partner(), SplitChange.Kind.ADDED, null, DesiredSplit.of(split), 0)));
                    cutter.finish();
                }
            }
        } finally {
            Files.delete(file);
        }
    }
}
