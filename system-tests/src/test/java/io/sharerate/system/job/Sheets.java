package io.sharerate.system.job;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Small files for tests. */
final class Sheets {
    private Sheets() {}

    static Path csv(Path folder, String header, Collection<String> rows) {
        try {
            return Files.writeString(
                    Files.createTempFile(folder, "rates", ".csv"), header + "\n" + String.join("\n", rows) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The partner's tracks T1, T2… each with one holder of the given share. */
    static Path tracks(Path folder, String partner, int count, int share) {
        return csv(
                folder,
                "partner,track_id,right_type,holder,share",
                IntStream.rangeClosed(1, count)
                        .mapToObj(n -> partner + ",T" + n + ",ALL,W," + share)
                        .toList());
    }

    static List<String> texts(JsonNode list, String member) {
        return list.valueStream().map(item -> item.path(member).asString()).toList();
    }
}
