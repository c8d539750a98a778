package io.sharerate.coordinator.report;

import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.diff.SplitChange;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobRepository;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.Download;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.Reservation;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.LineRepository;
import io.sharerate.model.Identifiers;
import io.sharerate.model.JobStatus;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.service.Json;
import io.sharerate.sheet.value.Isrc;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The changes that a job waits for approval with, each with its lines before and after. */
@Component
public class PreviewReport {
    private static final int BATCH = 900;
    private static final long BATCH_JSON = 2 << 20;
    private static final int HEAP_PER_JSON_BYTE = 6;
    private static final String WHERE = """
             FROM preview WHERE job_id = :job AND (:partner IS NULL OR partner = :partner)
                AND (:change IS NULL OR change_kind = :change)
                AND (:track IS NULL OR LOCATE(:track, track_id) > 0 OR LOCATE(UPPER(:track), track_id) > 0
                    OR track_id IN (:spellings))""";

    /** Null stands for any. {@code track} is a part of the track's ID, as typed or in capitals, or a whole ISRC. */
    public record Filter(
            @Nullable String partner,
            SplitChange.@Nullable Kind change,
            @Nullable String track) {}

    /** For a catalog that is new to the month, {@code before} is the split in its base. */
    public record Item(
            int n,
            String partner,
            String trackId,
            RightType rightType,
            SplitChange.Kind change,
            Difference.@Nullable Side before,
            Difference.@Nullable Side after) {
        Difference difference() {
            return new Difference(partner, trackId, rightType, change, before, after);
        }
    }

    private record Side(
            @Nullable String title,
            @Nullable Long linesId,
            @Nullable String json) {
        Difference.@Nullable Side shown(Map<Long, List<Line>> stored) {
            if (linesId == null && json == null) {
                return null;
            }
            List<Line> lines =
                    json != null ? List.of(Json.read(json, Line[].class)) : stored.getOrDefault(linesId, List.of());
            return new Difference.Side(title, Share.of(lines));
        }
    }

    private record Row(
            int n, String partner, String trackId, RightType right, SplitChange.Kind change, Side before, Side after) {
        Stream<Long> linesIds() {
            return Stream.of(before, after).flatMap(side -> Stream.ofNullable(side.linesId()));
        }
    }

    private final JdbcClient jdbc;
    private final LineRepository lines;
    private final JobRepository jobs;
    private final PartnerRepository partners;
    private final AuditLog audit;

    PreviewReport(
            JdbcClient jdbc, LineRepository lines, JobRepository jobs, PartnerRepository partners, AuditLog audit) {
        this.jdbc = jdbc;
        this.lines = lines;
        this.jobs = jobs;
        this.partners = partners;
        this.audit = audit;
    }

    public Page<Item> page(long jobId, Filter filter, Paging paging) {
        Job job = waiting(jobId);
        Map<String, @Nullable Object> values = values(jobId, filter);
        long total = jdbc.sql("SELECT COUNT(*)" + WHERE)
                .params(values)
                .query(Long.class)
                .single();
        return new Page<>(total, items(job, rows(values, 0, paging.skip(), paging.take(), Long.MAX_VALUE)));
    }

    /** One row for each line, before and after, of each change. */
    public Download workbook(long jobId, Filter filter, String actor) {
        Job job = waiting(jobId);
        Map<String, @Nullable Object> values = values(jobId, filter);
        String name = "job-" + jobId + "-preview.xlsx";
        audit.record(actor, "preview.export", "job " + jobId, name);
        return new Download(name, Download.XLSX, out -> {
            ChangeSheet sheet = new ChangeSheet(out, "Preview");
            List<Row> rows = rows(values, 0, 0, BATCH, BATCH_JSON);
            while (!rows.isEmpty()) {
                for (List<Row> batch : lines.batches(rows, Row::linesIds)) {
                    for (Item item : items(job, batch)) {
                        sheet.add(item.difference());
                    }
                }
                rows = rows(values, rows.get(rows.size() - 1).n(), 0, BATCH, BATCH_JSON);
            }
            requireUnmoved(job);
            sheet.finish();
        });
    }

    private Job waiting(long jobId) {
        Job job = jobs.get(jobId);
        if (job.status() != JobStatus.AWAITING_APPROVAL) {
            throw new RefusedException(ErrorCode.NO_PREVIEW, jobId, job.status());
        }
        return job;
    }

    private Map<String, @Nullable Object> values(long jobId, Filter filter) {
        // A job may wait because its partner is unknown, so any code is a fair filter.
        String code = UserText.optional("partner", filter.partner(), Identifiers.MAX_PARTNER);
        Partner known = code == null ? null : partners.directory().find(code);
        Map<String, @Nullable Object> values = new HashMap<>();
        values.put("job", jobId);
        values.put("partner", known == null ? code : known.code());
        values.put("change", Objects.toString(filter.change(), null));
        String track = UserText.optional("track", filter.track(), Identifiers.MAX_TRACK_ID);
        values.put("track", track);
        values.put("spellings", Isrc.storedSpellings(Objects.toString(track, "")));
        return values;
    }

    /** Up to {@code take} rows, and no more once their new lines come to {@code mostJson} bytes. */
    private List<Row> rows(Map<String, @Nullable Object> values, int after, int skip, int take, long mostJson) {
        String page = WHERE + " AND n > :after ORDER BY n LIMIT :skip, :take";
        List<Long> sizes = jdbc.sql("SELECT LENGTH(after_lines)" + page)
                .params(values)
                .params(Map.of("after", after, "skip", skip, "take", take))
                .query((row, n) -> row.getLong(1))
                .list();
        int count = 0;
        long json = 0;
        while (count < sizes.size() && json < mostJson) {
            json += sizes.get(count++);
        }
        Reservation.borrow(HEAP_PER_JSON_BYTE * json);
        return jdbc.sql("SELECT *" + page)
                .params(values)
                .params(Map.of("after", after, "skip", skip, "take", count))
                .query(PreviewReport::read)
                .list();
    }

    private void requireUnmoved(Job job) {
        if (jobs.get(job.id()).epoch() != job.epoch()) {
            throw new RefusedException(ErrorCode.PREVIEW_OUTDATED, job.id());
        }
    }

    private List<Item> items(Job job, List<Row> rows) {
        Map<Long, List<Line>> stored =
                lines.byId(rows.stream().flatMap(Row::linesIds).toList());
        requireUnmoved(job);
        return rows.stream()
                .map(row -> new Item(
                        row.n(),
                        row.partner(),
                        row.trackId(),
                        row.right(),
                        row.change(),
                        row.before().shown(stored),
                        row.after().shown(stored)))
                .toList();
    }

    private static Row read(ResultSet row, int i) throws SQLException {
        return new Row(
                row.getInt("n"),
                row.getString("partner"),
                row.getString("track_id"),
                RightType.valueOf(row.getString("right_type")),
                SplitChange.Kind.valueOf(row.getString("change_kind")),
                new Side(row.getString("before_title"), row.getObject("before_lines_id", Long.class), null),
                new Side(
                        row.getString("after_title"),
                        row.getObject("after_lines_id", Long.class),
                        row.getString("after_lines")));
    }
}
