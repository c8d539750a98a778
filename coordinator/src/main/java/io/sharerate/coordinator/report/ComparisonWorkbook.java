package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.SnapshotDiff;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.store.Cursor;
import io.sharerate.sheet.write.TableWorkbook;
import java.util.List;
import org.springframework.stereotype.Component;

/** A whole comparison as a workbook. */
@Component
public class ComparisonWorkbook {
    private static final List<String> HOLDER_HEADER =
            List.of("partner", "holder", "holder_name", "gained", "lost", "raised", "lowered", "reworded");

    private final Comparisons comparisons;
    private final AuditLog audit;

    ComparisonWorkbook(Comparisons comparisons, AuditLog audit) {
        this.comparisons = comparisons;
        this.audit = audit;
    }

    /** One row for each line, before and after, of each split that differs. */
    public Download byTrack(SnapshotDiff sides, String actor) {
        return download(sides, "track", actor, out -> {
            ChangeSheet sheet = new ChangeSheet(out, "By track");
            Cursor<Difference> all = comparisons.all(sides);
            for (Difference split = all.next(); split != null; split = all.next()) {
                sheet.add(
                        split.partner(),
                        split.trackId(),
                        split.rightType(),
                        split.change().name(),
                        split.before(),
                        split.after());
            }
            sheet.finish();
        });
    }

    public Download byHolder(SnapshotDiff sides, String actor) {
        return download(sides, "holder", actor, out -> {
            TableWorkbook book = new TableWorkbook(out, "By holder", HOLDER_HEADER);
            for (HolderChange change : comparisons.holderChanges(sides)) {
                book.row(
                        change.partner(),
                        change.holder(),
                        change.holderName(),
                        change.gained(),
                        change.lost(),
                        change.raised(),
                        change.lowered(),
                        change.reworded());
            }
            book.close();
        });
    }

    private Download download(SnapshotDiff sides, String by, String actor, Download.Body body) {
        String name = "compare-" + sides.from().label() + "-" + sides.to().label() + "-by-" + by + ".xlsx";
        audit.record(actor, "compare.export", sides.to().month().toString(), name);
        return new Download(name, Download.XLSX, body);
    }
}
