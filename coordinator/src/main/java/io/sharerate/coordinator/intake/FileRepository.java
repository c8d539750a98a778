package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.service.AfterCommit;
import io.sharerate.service.Sql;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;

/** Keeps uploaded files in MySQL, because services share no disk. Uploads with the same content share its bytes. */
@Component
public class FileRepository {
    private static final String KEPT_WITH_CONTENT =
            "SELECT c.content_id FROM upload_content c JOIN upload u ON u.id = c.upload_id WHERE c.sha256 = ? AND u.kept";

    /** A job's files on this coordinator's disk. Closing deletes them. */
    public record LocalFiles(List<SheetFile> files) implements AutoCloseable {
        @Override
        public void close() {
            files.forEach(file -> file.path().toFile().delete());
        }
    }

    private final JdbcClient jdbc;
    private final FileParts parts;
    private final Spool spool;

    FileRepository(JdbcClient jdbc, FileParts parts, Spool spool) {
        this.jdbc = jdbc;
        this.parts = parts;
        this.spool = spool;
    }

    /** Stores the file in the current transaction, which must also call {@link #lockSharedContent}. */
    StoredFile store(Spool.Received file) {
        Optional<Long> shared = jdbc.sql(KEPT_WITH_CONTENT + " LIMIT 1")
                .param(file.sha256())
                .query(Long.class)
                .optional();
        StoredFile stored = insert(file.name(), file.size(), file.sha256(), shared.orElse(null));
        try {
            if (shared.isEmpty()) {
                parts.write(stored.id(), file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // Not before, since a transaction that is tried again needs the file where it was.
        AfterCommit.run(() -> spool.park(stored.id(), file));
        return stored;
    }

    /** Like {@link #store}, for a file that another month has. */
    StoredFile duplicate(StoredFile upload) {
        return insert(upload.name(), upload.size(), upload.sha256(), upload.contentId());
    }

    /**
     * Keeps a purge from giving up the last other upload of a file's content until the transaction ends, and answers false
     * if one has done so. A purge locks its month first, and so must the caller.
     */
    boolean lockSharedContent(StoredFile file) {
        // The upload that holds the bytes has no row in upload_content if it is older than that table.
        return file.contentId() == file.id()
                || isKept("SELECT id FROM upload WHERE id = ? AND kept", file.contentId())
                || isKept(
                        KEPT_WITH_CONTENT + " AND c.content_id = ? AND u.id <> ?",
                        file.sha256(),
                        file.contentId(),
                        file.id());
    }

    private boolean isKept(String query, Object... values) {
        return !jdbc.sql(query + " LIMIT 1 LOCK IN SHARE MODE")
                .params(values)
                .query(Long.class)
                .list()
                .isEmpty();
    }

    /** From here on nothing starts to use the files, and a purge removes the bytes that no other upload shares. */
    public void markPurged(List<Long> ids) {
        for (List<Long> some : Sql.inLists(ids)) {
            jdbc.sql("UPDATE upload SET kept = FALSE WHERE id IN (:some)")
                    .param("some", some)
                    .update();
        }
    }

    public List<StoredFile> of(long jobId) {
        return jdbc.sql("""
                SELECT u.id, u.name, u.size, u.sha256, u.kept, COALESCE(c.content_id, u.id)
                FROM job_upload j JOIN upload u ON u.id = j.upload_id LEFT JOIN upload_content c ON c.upload_id = u.id
                WHERE j.job_id = ? ORDER BY j.n""")
                .param(jobId)
                .query((row, n) -> new StoredFile(
                        row.getLong(1),
                        row.getString(2),
                        row.getLong(3),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getLong(6)))
                .list();
    }

    /** The job's files, refusing if any was purged. */
    public List<StoredFile> kept(long jobId) {
        List<StoredFile> uploads = of(jobId);
        uploads.forEach(FileRepository::requireKept);
        return uploads;
    }

    public static void requireKept(StoredFile upload) {
        if (!upload.kept()) {
            throw purged(upload);
        }
    }

    public LocalFiles fetch(long jobId) throws IOException {
        LocalFiles local = new LocalFiles(new ArrayList<>());
        try {
            for (StoredFile upload : kept(jobId)) {
                Optional<Path> parked = spool.take(upload.id());
                Path path = parked.isPresent() ? parked.get() : spool.newPath();
                local.files().add(new SheetFile(upload.name(), path));
                if (parked.isEmpty()) {
                    try (OutputStream out = Files.newOutputStream(path)) {
                        copy(upload, out);
                    }
                }
            }
            return local;
        } catch (IOException | RuntimeException e) {
            local.close();
            throw e;
        }
    }

    public void copy(StoredFile upload, OutputStream out) throws IOException {
        parts.copy(upload, out);
    }

    private StoredFile insert(String name, long size, String sha256, @Nullable Long sharedContent) {
        var key = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO upload (name, size, sha256, stored_at) VALUES (?, ?, ?, NOW(3))")
                .params(name, size, sha256)
                .update(key);
        long id = Objects.requireNonNull(key.getKey()).longValue();
        long content = Objects.requireNonNullElse(sharedContent, id);
        jdbc.sql("INSERT INTO upload_content (upload_id, sha256, content_id) VALUES (?, ?, ?)")
                .params(id, sha256, content)
                .update();
        return new StoredFile(id, name, size, sha256, true, content);
    }

    private static RefusedException purged(StoredFile upload) {
        return new RefusedException(ErrorCode.FILE_PURGED, upload.name());
    }
}
