package io.sharerate.coordinator.intake;

import io.sharerate.model.payload.Compression;
import io.sharerate.service.BatchInserter;
import io.sharerate.service.Sql;
import io.sharerate.sheet.format.OrderedTasks;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The table {@code upload_part}: a file's bytes, a megabyte to a row. A row that is shorter than its part of the file is
 * compressed.
 */
@Component
class FileParts {
    private static final int PART_BYTES = 1 << 20;
    /** Compressing has to save a tenth to be worth its time. */
    private static final double WORTHWHILE = 0.9;

    private final JdbcClient jdbc;
    private final BatchInserter rows;

    FileParts(JdbcClient jdbc, BatchInserter rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    /** Other threads compress the next parts meanwhile. A workbook is compressed already, which its first part shows. */
    void write(long contentId, Spool.Received file) throws IOException {
        try (InputStream in = Files.newInputStream(file.path());
                OrderedTasks<byte[]> parts = new OrderedTasks<>()) {
            byte[] first = read(in, file, 0);
            byte[] packed = smallest(first);
            boolean compresses = packed.length < first.length;
            parts.add(() -> packed);
            for (int n = 0, next = 1; length(file.size(), n) > 0; n++) {
                while (length(file.size(), next) > 0 && !parts.full()) {
                    byte[] part = read(in, file, next++);
                    parts.add(() -> compresses ? smallest(part) : part);
                }
                rows.insert("upload_part (upload_id, n, data)", List.of(List.of(contentId, n, parts.take())));
            }
        }
    }

    void copy(StoredFile file, OutputStream out) throws IOException {
        for (int n = 0; length(file.size(), n) > 0; n++) {
            byte[] data = jdbc.sql("SELECT data FROM upload_part WHERE upload_id = ? AND n = ?")
                    .params(file.contentId(), n)
                    .query((row, i) -> row.getBytes(1))
                    .single();
            out.write(data.length < length(file.size(), n) ? Compression.unpack(data) : data);
        }
    }

    private static byte[] read(InputStream in, Spool.Received file, int n) throws IOException {
        byte[] part = new byte[length(file.size(), n)];
        Sql.expect(part.length, in.readNBytes(part, 0, part.length), "bytes in the spooled file");
        return part;
    }

    private static byte[] smallest(byte[] part) {
        byte[] packed = Compression.pack(part);
        return packed.length < WORTHWHILE * part.length ? packed : part;
    }

    private static int length(long fileSize, int part) {
        return (int) Math.min(PART_BYTES, fileSize - (long) part * PART_BYTES);
    }
}
