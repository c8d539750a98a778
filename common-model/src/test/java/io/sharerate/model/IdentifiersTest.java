package io.sharerate.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class IdentifiersTest {
    @Test
    void identifiersSortAsTheirBytesDoWhenPaddedWithSpaces() {
        Random random = new Random(1);
        List<String> letters = List.of("a", "B", " ", "\t", "한", "Ａ", "🎵");
        Supplier<String> text = () -> random.ints(random.nextInt(4), 0, letters.size())
                .mapToObj(letters::get)
                .collect(Collectors.joining());
        for (int i = 0; i < 5_000; i++) {
            String a = text.get();
            String b = text.get();
            assertThat(Integer.signum(Identifiers.compare(a, b)))
                    .as("%s against %s", a, b)
                    .isEqualTo(Integer.signum(Arrays.compareUnsigned(padded(a), padded(b))));
        }
    }

    private static byte[] padded(String text) {
        return Arrays.copyOf((text + " ".repeat(20)).getBytes(StandardCharsets.UTF_8), 20);
    }
}
