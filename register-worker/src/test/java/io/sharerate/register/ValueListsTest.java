package io.sharerate.register;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.payload.RowWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ValueListsTest {
    private static String literal(String text) {
        return text == null
                ? "NULL"
                : "'"
                        + text.replace("\\", "\\\\")
                                .replace("'", "''")
                                .replace("\t", "\\t")
                                .replace("\n", "\\n") + "'";
    }

    @Test
    void rowsBecomeTheLiteralsThatPlainQuotingGives() {
        Random random = new Random(3);
        List<String> pieces = List.of("\\", "N", "'", "\t", "\n", "),(", "--", "\"", "똠", "🎵");
        RowWriter writer = new RowWriter();
        List<byte[]> blocks = new ArrayList<>();
        StringJoiner expected = new StringJoiner(",");
        for (int row = 1; row <= 40_000; row++) {
            StringJoiner values = new StringJoiner(",", "(", ",'2026-03','7')");
            for (int field = 0; field < 3; field++) {
                String text = random.nextInt(5) == 0
                        ? null
                        : random.ints(random.nextInt(5), 0, pieces.size())
                                .mapToObj(pieces::get)
                                .collect(Collectors.joining());
                writer.text(text);
                values.add(literal(text));
            }
            writer.endRow();
            expected.add(values.toString());
            if (row % 10_000 == 0) {
                blocks.add(writer.take());
            }
        }

        List<String> lists = ValueLists.of(blocks, List.of("2026-03", 7));

        assertThat(lists).hasSizeGreaterThan(1).allMatch(list -> list.endsWith("'7')"));
        assertThat(String.join(",", lists)).isEqualTo(expected.toString());
    }
}
