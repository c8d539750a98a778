package io.sharerate.coordinator.intake;

import io.sharerate.model.Sha256;
import jakarta.annotation.PreDestroy;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.multipart.MultipartFile;

/**
 * This coordinator's scratch folder. A stored upload stays here for a while, so that planning it on the same coordinator
 * need not read it back.
 */
@Component
public class Spool {
    private static final Duration KEPT_FOR = Duration.ofMinutes(10);
    private static final int MAX_NAME_LENGTH = 200;

    /** A received file, not yet stored. Closing it deletes what is still on disk. */
    public record Received(String name, Path path, long size, String sha256) implements AutoCloseable {
        @Override
        public void close() {
            path.toFile().delete();
        }
    }

    private record Parked(Path path, Instant since) {}

    private final Path folder = Files.createTempDirectory("sharerate-spool");
    private final Map<Long, Parked> parked = new ConcurrentHashMap<>();

    Spool() throws IOException {}

    public Path folder() throws IOException {
        // The system may have cleaned the folder away since last month's job.
        return Files.createDirectories(folder);
    }

    Received receive(MultipartFile file) throws IOException {
        Path path = newPath();
        // Given a File, the servlet container moves what it has spooled; given a Path, it copies.
        file.transferTo(path.toFile());
        MessageDigest sha256 = Sha256.start();
        try (InputStream in = new DigestInputStream(Files.newInputStream(path), sha256)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return new Received(name(file), path, Files.size(path), HexFormat.of().formatHex(sha256.digest()));
    }

    Path newPath() throws IOException {
        return folder().resolve(UUID.randomUUID().toString());
    }

    /** A file that cannot be kept is read back from the database. */
    void park(long uploadId, Received file) {
        Path path = folder.resolve("upload-" + UUID.randomUUID());
        if (file.path().toFile().renameTo(path.toFile())) {
            parked.put(uploadId, new Parked(path, Instant.now()));
        }
    }

    /** Hands over the upload's file, if it is here. */
    Optional<Path> take(long uploadId) {
        return Optional.ofNullable(parked.remove(uploadId)).map(Parked::path).filter(Files::exists);
    }

    @Scheduled(fixedDelay = 60_000)
    void deleteExpired() {
        parked.forEach((id, file) -> {
            if (file.since().plus(KEPT_FOR).isBefore(Instant.now())) {
                take(id).ifPresent(path -> path.toFile().delete());
            }
        });
    }

    @PreDestroy
    void remove() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
    }

    private static String name(MultipartFile file) {
        String given = Objects.requireNonNullElse(file.getOriginalFilename(), "");
        String name = given.substring(Math.max(given.lastIndexOf('/'), given.lastIndexOf('\\')) + 1);
        int length = Math.min(MAX_NAME_LENGTH, name.codePointCount(0, name.length()));
        return name.isBlank() ? "upload" : name.substring(0, name.offsetByCodePoints(0, length));
    }
}
