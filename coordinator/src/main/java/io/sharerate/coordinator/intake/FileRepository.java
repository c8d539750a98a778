package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Sql;
import io.sharerate.sheet.format.SheetFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;

/** Keeps uploaded files in MySQL, in parts, because services share no disk. */
@Component
public class FileRepository {
    private static final int PART_BYTES = 1 << 20;

    /** A job's files on this coordinator's disk. Closing deletes them. */
    public record LocalFiles(List<SheetFile> files) implements AutoCloseable {
        @Override
        public void close() {
            files.forEach(file -> file.path().toFile().delete());
        }
    }

    private final JdbcClient jdbc;
    private final BatchInserter rows;
    private final Spool spool;

    FileRepository(JdbcClient jdbc, BatchInserter rows, Spool spool) {
        this.jdbc = jdbc;
        this.rows = rows;
        this.spool = spool;
    }

    /** Stores the file in the current transaction. */
    public StoredFile store(Spool.Received file) {
        long id = insert(file.name(), file.size(), file.sha256());
        try {
            try (InputStream in = Files.newInputStream(file.path())) {
                for (int n = 0; (long) n * PART_BYTES < file.size(); n++) {
                    byte[] part = new byte[(int) Math.min(PART_BYTES, file.size() - (long) n * PART_BYTES)];
                    Sql.expect(part.length, in.readNBytes(part, 0, part.length), "bytes in the spooled file");
                    rows.insert("upload_part (upload_id, n, data)", List.of(List.of(id, n, part)));
                }
            }
            spool.park(id, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new StoredFile(id, file.name(), file.size(), file.sha256(), true);
    }

    /** Copies a stored file for another month, in the current transaction. */
    public StoredFile duplicate(StoredFile upload) {
        long id = insert(upload.name(), upload.size(), upload.sha256());
        for (int n = 0; (long) n * PART_BYTES < upload.size(); n++) {
            int copied = jdbc.sql(
                            "INSERT INTO upload_part SELECT ?, n, data FROM upload_part WHERE upload_id = ? AND n = ?")
                    .params(id, upload.id(), n)
                    .update();
            if (copied == 0) {
                throw purged(upload);
            }
        }
        return new StoredFile(id, upload.name(), upload.size(), upload.sha256(), true);
    }

    /** From here on nothing starts to use the files, and a purge removes their parts. */
    public void markPurged(List<Long> ids) {
        for (List<Long> some : Sql.inLists(ids)) {
            jdbc.sql("UPDATE upload SET kept = FALSE WHERE id IN (:some)")
                    .param("some", some)
                    .update();
        }
    }

    public List<StoredFile> of(long jobId) {
        return jdbc.sql("""
                SELECT u.id, u.name, u.size, u.sha256, u.kept
                FROM job_upload j JOIN upload u ON u.id = j.upload_id WHERE j.job_id = ? ORDER BY j.n""")
                .param(jobId)
                .query((row, n) -> new StoredFile(
                        row.getLong(1), row.getString(2), row.getLong(3), row.getString(4), row.getBoolean(5)))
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
        long copied = 0;
        for (int n = 0; copied < upload.size(); n++) {
            byte[] part = jdbc.sql("SELECT data FROM upload_part WHERE upload_id = ? AND n = ?")
                    .params(upload.id(), n)
                    .query((row, i) -> row.getBytes(1))
                    .single();
            out.write(part);
            copied += part.length;
        }
    }

    private long insert(String name, long size, String sha256) {
        var key = new GeneratedKeyHolder();
        jdbc.sql("INSERT INTO upload (name, size, sha256, stored_at) VALUES (?, ?, ?, NOW(3))")
                .params(name, size, sha256)
                .update(key);
        return Objects.requireNonNull(key.getKey()).longValue();
    }

    private static RefusedException purged(StoredFile upload) {
        return new RefusedException(ErrorCode.FILE_PURGED, upload.name());
    }
}
