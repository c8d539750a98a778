package io.sharerate.coordinator.report;

import io.sharerate.coordinator.messaging.DeadLetterReader;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.model.ChunkStatus;
import io.sharerate.model.message.ChunkMessage;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The dead letters, each with what its chunk's row says has become of it. */
@Component
public class DeadLetterReport {
    public enum State {
        NOT_REPLAYED,
        /** By a replay or a restart. */
        REPLAYED,
        /** Its chunk has a later letter. */
        FAILED_AGAIN,
        ABANDONED,
        /** It names no chunk that exists. */
        UNREADABLE;

        static State of(@Nullable ChunkStatus chunk, boolean latest) {
            if (chunk == null) {
                return UNREADABLE;
            }
            if (!latest) {
                return FAILED_AGAIN;
            }
            return switch (chunk) {
                case DEAD -> NOT_REPLAYED;
                case CANCELLED -> ABANDONED;
                case WAITING, SENT, DONE, FAILED -> REPLAYED;
            };
        }
    }

    /** Its {@code cause} is the last error of its chunk. */
    public record DeadLetter(
            String topic,
            long offset,
            Instant at,
            @Nullable Long job,
            @Nullable Integer chunk,
            @Nullable String partner,
            State state,
            @Nullable String cause,
            String body) {}

    private final DeadLetterReader reader;
    private final ChunkReport chunks;

    DeadLetterReport(DeadLetterReader reader, ChunkReport chunks) {
        this.reader = reader;
        this.chunks = chunks;
    }

    /** The newest first. */
    public Page<DeadLetter> list(Paging paging) {
        List<DeadLetterReader.Letter> all = reader.all();
        Map<ChunkMessage, DeadLetterReader.Letter> latest = new HashMap<>();
        all.stream()
                .filter(letter -> command(letter) != null)
                .forEach(letter -> latest.putIfAbsent(command(letter), letter));
        return paging.cut(all).map(letter -> {
            ChunkMessage command = command(letter);
            ChunkReport.Chunk chunk = command == null ? null : chunks.find(command.job(), command.chunk());
            return new DeadLetter(
                    letter.topic(),
                    letter.offset(),
                    letter.at(),
                    letter.job(),
                    letter.chunk(),
                    chunk == null ? null : chunk.partner(),
                    State.of(chunk == null ? null : chunk.status(), letter.equals(latest.get(command))),
                    chunk == null ? null : chunk.lastError(),
                    letter.body());
        });
    }

    private static @Nullable ChunkMessage command(DeadLetterReader.Letter letter) {
        return letter.job() == null || letter.chunk() == null ? null : ChunkMessage.of(letter.job(), letter.chunk());
    }
}
