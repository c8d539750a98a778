package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.model.Split;
import io.sharerate.sheet.write.RateWriter;
import io.sharerate.sheet.write.TemplateWorkbook;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One revision of a month as a file that can be uploaded again. */
@Component
public class Exports {
    // For a client that overlooks the broken connection: no reader of CSV takes an unclosed quotation.
    private static final byte[] BROKEN =
            "\r\n\"THIS EXPORT FAILED AND IS NOT COMPLETE".getBytes(StandardCharsets.UTF_8);

    private record Selection(Snapshot snapshot, @Nullable String partner, String fileName) {}

    private final Snapshots snapshots;
    private final StoredSplits splits;
    private final PartnerRepository partners;
    private final AuditLog audit;

    Exports(Snapshots snapshots, StoredSplits splits, PartnerRepository partners, AuditLog audit) {
        this.snapshots = snapshots;
        this.splits = splits;
        this.partners = partners;
        this.audit = audit;
    }

    public Download csv(YearMonth month, @Nullable Integer revision, @Nullable String partner, String actor) {
        Selection selection = select(month, revision, partner, ".csv", actor);
        return new Download(selection.fileName(), Download.CSV, out -> {
            try {
                write(selection, RateWriter.csv(out));
            } catch (RuntimeException e) {
                out.write(BROKEN);
                throw e;
            }
        });
    }

    public Download xlsx(YearMonth month, @Nullable Integer revision, @Nullable String partner, String actor) {
        Selection selection = select(month, revision, partner, ".xlsx", actor);
        return new Download(selection.fileName(), Download.XLSX, out -> write(selection, RateWriter.xlsx(out)));
    }

    public Download template(Locale locale) {
        return new Download("share-rates-template.xlsx", Download.XLSX, out -> TemplateWorkbook.write(locale, out));
    }

    private Selection select(
            YearMonth month, @Nullable Integer revision, @Nullable String partner, String extension, String actor) {
        Snapshot snapshot = snapshots.of(month, revision);
        String code = partners.codeOf(partner);
        String suffix = code == null ? "" : "-" + code.replaceAll("[^\\p{L}\\p{N}_-]", "_");
        audit.record(
                actor,
                "rates.export",
                month.toString(),
                "revision " + snapshot.revision() + (code == null ? "" : ", partner " + code) + ", as " + extension);
        return new Selection(snapshot, code, "rates-" + snapshot.label() + suffix + extension);
    }

    /** Finishes the file only on success: closing it after a failure would make a part look whole. */
    private void write(Selection selection, RateWriter writer) throws IOException {
        SplitCursor cursor = splits.cursor(selection.snapshot(), selection.partner(), null);
        while (cursor.peek() != null) {
            for (List<SplitRow> batch : splits.batches(cursor.next(StoredSplits.BATCH), Stream::of)) {
                for (Split split : splits.withLines(selection.snapshot(), batch)) {
                    writer.write(split);
                }
            }
        }
        snapshots.requireWhole(selection.snapshot());
        writer.close();
    }
}
