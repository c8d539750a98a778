package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Slice;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.coordinator.store.SplitQuery;
import io.sharerate.coordinator.store.SplitRepository;
import io.sharerate.coordinator.visibility.Visibility;
import io.sharerate.sheet.write.RateWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** One revision of a month as a file that can be uploaded again. */
@Component
public class RateExporter {
    // For a client that overlooks the broken connection: no reader of CSV takes an unclosed quotation.
    private static final byte[] BROKEN =
            "\r\n\"THIS EXPORT FAILED AND IS NOT COMPLETE".getBytes(StandardCharsets.UTF_8);

    public record Query(
            @Nullable Integer revision, @Nullable String partner) {}

    private record Selection(Snapshot snapshot, @Nullable String partner, String fileName) {}

    private final MonthRepository months;
    private final SplitRepository splits;
    private final AuditLog audit;
    private final Visibility visibility;

    RateExporter(MonthRepository months, SplitRepository splits, AuditLog audit, Visibility visibility) {
        this.months = months;
        this.splits = splits;
        this.audit = audit;
        this.visibility = visibility;
    }

    public Download csv(YearMonth month, Query query, Language language, String actor) {
        Selection selection = select(month, query, ".csv", actor);
        return new Download(selection.fileName(), Download.CSV, out -> {
            try {
                write(selection, RateWriter.csv(out, names(language)));
            } catch (RuntimeException e) {
                out.write(BROKEN);
                throw e;
            }
        });
    }

    public Download xlsx(YearMonth month, Query query, Language language, String actor) {
        Selection selection = select(month, query, ".xlsx", actor);
        return new Download(
                selection.fileName(), Download.XLSX, out -> write(selection, RateWriter.xlsx(out, names(language))));
    }

    /** In English, the format's own names serve people and programs alike. */
    static RateWriter.Names names(Language language) {
        return language == Language.EN
                ? RateWriter.Names.STANDARD
                : new RateWriter.Names(
                        language.say("column.shares"),
                        field -> language.say(WordedWorkbook.heading(field)),
                        right -> language.say("right." + right));
    }

    private Selection select(YearMonth month, Query query, String extension, String actor) {
        Snapshot snapshot = months.snapshot(month, query.revision);
        String code = visibility.partner(query.partner, List.of(snapshot));
        String suffix = code == null ? "" : "-" + Download.namePart(code);
        audit.record(
                actor,
                "rates.export",
                month.toString(),
                new AuditDetail()
                        .with("revision", snapshot.revision())
                        .with("partner", code)
                        .with("format", extension));
        return new Selection(snapshot, code, "rates-" + snapshot.label() + suffix + extension);
    }

    /** Finishes the file only on success: closing it after a failure would make a part look whole. */
    private void write(Selection selection, RateWriter writer) throws IOException {
        Snapshot snapshot = selection.snapshot();
        splits.streamWithLines(snapshot, splits.read(new SplitQuery(Slice.of(snapshot), selection.partner())))
                .forEach(writer::write);
        writer.close();
    }
}
