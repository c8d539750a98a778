package io.sharerate.model.payload;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Line;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RowWriterTest {
    @Test
    void whatIsWrittenReadsBackAsPlainJavaWouldWriteIt() {
        Random random = new Random(2);
        List<String> pieces = List.of("\\", "N", "\t", "\n", "\r", "\0", "t", "\"", "똠", "🎵");
        RowWriter writer = new RowWriter();
        List<List<String>> expected = new ArrayList<>();
        for (int i = 0; i < 5_000; i++) {
            String text = i % 9 == 0
                    ? null
                    : random.ints(random.nextInt(i == 1 ? 9_000 : 5), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(Collectors.joining());
            long number = random.nextLong() >> random.nextInt(64);
            int share = random.nextBoolean() ? random.nextInt(100_000_001) : random.nextInt(101) * Line.ONE_PERCENT;
            LocalDate date = i % 7 == 0 ? null : LocalDate.of(1000, 1, 1).plusDays(random.nextInt(3_000_000));
            writer.text(text).number(number).share(share).date(date).endRow();
            String percent = BigDecimal.valueOf(share, 6).toPlainString().replace(".000000", "");
            expected.add(Arrays.asList(text, Long.toString(number), percent, Objects.toString(date, null)));
        }
        assertThat(RowReader.read(Compression.unpack(Compression.pack(writer.take()))))
                .isEqualTo(expected);
    }

    @Test
    void noRowsSurviveCompressionToo() {
        assertThat(Compression.unpack(Compression.pack(new RowWriter().take()))).isEmpty();
    }
}
