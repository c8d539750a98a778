package io.sharerate.sheet.write;

import java.io.IOException;
import java.io.OutputStream;
import java.time.YearMonth;
import java.util.List;
import java.util.Random;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Made-up rates as Excel would save them: shared strings, date serials, and tracks in no order. */
public final class MadeUpWorkbook {
    private static final List<String> HEADER =
            List.of("partner", "track_id", "title", "right_type", "holder", "share", "start_date", "end_date");

    private MadeUpWorkbook() {}

    public static void write(OutputStream out, YearMonth month, int splits) throws IOException {
        Workbook workbook = Workbooks.create(out);
        Worksheet sheet = Workbooks.sheet(workbook, "rates", HEADER);
        Random random = new Random(1);
        int row = 0;
        for (int split = 0; split < splits; split++) {
            String partner = "P" + random.nextInt(1 + random.nextInt(20));
            String track = "QZ" + (1_000_000_000L + random.nextInt(Integer.MAX_VALUE));
            String title = (random.nextBoolean() ? "노래 " : "Song ") + split;
            String right = random.nextBoolean() ? "COPYRIGHT" : "MASTER";
            boolean ends = random.nextBoolean();
            int left = 10_000;
            for (int more = random.nextInt(1, 5); more >= 0; more--) {
                int share = more == 0 ? left : random.nextInt(1, 2_000);
                left -= share;
                List<String> texts = List.of(partner, track, title, right, "H" + random.nextInt(splits));
                row++;
                for (int column = 0; column < texts.size(); column++) {
                    sheet.value(row, column, texts.get(column));
                }
                sheet.value(row, 5, share / 100.0);
                sheet.value(row, 6, month.atDay(1).minusDays(split % 1_000));
                if (ends) {
                    sheet.value(row, 7, month.atEndOfMonth().plusDays(split % 500));
                }
            }
        }
        sheet.range(1, 6, row, 7).style().format("yyyy-mm-dd").set();
        workbook.finish();
    }
}
