package io.sharerate.coordinator.edit;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table {@code job_edit}: what each job did, or is about to do, about edits. A purge leaves it alone. */
@Component
public class EditRepository {
    private final JdbcClient jdbc;
    private final BatchInserter rows;

    EditRepository(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    /** The catalogs that have ever had an edit, in any month. */
    public Set<CatalogKey> catalogs() {
        return Set.copyOf(jdbc.sql("SELECT DISTINCT partner, right_type FROM job_edit")
                .query((row, n) -> CatalogKey.read(row))
                .list());
    }

    public List<EditEvent> of(long jobId) {
        return jdbc.sql("SELECT event FROM job_edit WHERE job_id = ? ORDER BY partner, track_id, right_type")
                .param(jobId)
                .query((row, n) -> Json.read(row.getString(1), EditEvent.class))
                .list();
    }

    /** By job, whatever has become of it. */
    public Map<Long, List<EditEvent>> of(CatalogKey catalog) {
        Map<Long, List<EditEvent>> events = new HashMap<>();
        jdbc.sql("SELECT job_id, event FROM job_edit WHERE partner = ? AND right_type = ?")
                .params(catalog.partner(), catalog.right().name())
                .query(row -> {
                    events.computeIfAbsent(row.getLong(1), job -> new ArrayList<>())
                            .add(Json.read(row.getString(2), EditEvent.class));
                });
        return events;
    }

    /** Replaces what an earlier plan of the job stored. The caller holds the job's lock. */
    public void replace(long jobId, Collection<EditEvent> events) {
        jdbc.sql("DELETE FROM job_edit WHERE job_id = ?").param(jobId).update();
        rows.insert(
                "job_edit (job_id, partner, track_id, right_type, event)",
                events.stream()
                        .map(event -> List.<Object>of(
                                jobId,
                                event.catalog().partner(),
                                event.trackId(),
                                event.catalog().right().name(),
                                Json.write(event)))
                        .toList());
    }

    /** Records an approver's choices: the file's splits replace these edits, and the job's other edits are kept. */
    public void choose(long jobId, Set<Long> takeFile) {
        List<EditEvent> events = of(jobId);
        for (long edit : takeFile) {
            if (events.stream().noneMatch(event -> event.conflicts() && event.edit() == edit)) {
                throw new RefusedException(ErrorCode.NO_SUCH_CONFLICT, jobId, edit);
            }
        }
        if (events.stream().anyMatch(EditEvent::conflicts)) {
            replace(
                    jobId,
                    events.stream()
                            .map(event -> event.choosing(takeFile.contains(event.edit())))
                            .toList());
        }
    }
}
