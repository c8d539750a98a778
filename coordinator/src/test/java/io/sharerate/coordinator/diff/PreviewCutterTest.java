package io.sharerate.coordinator.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.diff.PreviewChange.Side;
import io.sharerate.coordinator.diff.SplitChange.Kind;
import io.sharerate.coordinator.job.PreviewPage;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreviewCutterTest {
    private static final RightType RIGHT = RightType.COPYRIGHT;
    private static final Snapshot HEAD = new Snapshot(YearMonth.of(2026, 3), 12);
    private static final List<String> TEXTS =
            Arrays.asList(null, "\\N", "a\tb\nc\\", "새벽 🎵", "x\ry", "long ".repeat(50));

    private final Random random = new Random(1);

    @Test
    void pagesGiveBackEveryChangeInOrderAndCountEachKind() {
        List<PreviewPage> pages = new ArrayList<>();
        PreviewCutter cutter = new PreviewCutter(
                Map.of(new CatalogKey("P", RIGHT), HEAD, new CatalogKey("Q", RIGHT), HEAD), pages::add);
        List<PreviewChange> expected = new ArrayList<>();
        for (int n = 1; n <= 4_000; n++) {
            String partner = n <= 3_990 ? "P" : "Q";
            String track = "T" + n;
            Kind kind = List.of(Kind.values()).get(random.nextInt(Kind.values().length));
            DesiredSplit after = DesiredSplit.setting(new Split(
                    partner,
                    track,
                    RIGHT,
                    text(),
                    Stream.generate(this::line).limit(1 + n % 4).toList()));
            after = kind == Kind.REMOVED || kind == Kind.MISSING
                    ? null
                    : n % 7 == 0 ? after.pointingAt(Splits.stored(track, 60)) : after;
            cutter.accept(
                    new SplitChange(partner, kind, kind == Kind.ADDED ? null : Splits.stored(track, 40), after, n));
            expected.add(new PreviewChange(
                    n,
                    partner,
                    track,
                    RIGHT,
                    kind,
                    kind == Kind.ADDED ? null : HEAD,
                    kind == Kind.ADDED ? null : new Side(null, 40L, List.of()),
                    after == null ? null : new Side(after.title(), after.linesId(), after.lines())));
        }
        cutter.finish();

        assertThat(pages).hasSizeGreaterThan(2);
        assertThat(pages.stream().flatMap(page -> read(page).stream()).toList()).isEqualTo(expected);
        assertThat(pages)
                .allSatisfy(page -> assertThat(Stream.of(Kind.ADDED, Kind.CHANGED, Kind.REMOVED, Kind.MISSING)
                                .map(kind -> (int) read(page).stream()
                                        .filter(change -> change.kind() == kind)
                                        .count()))
                        .containsExactly(page.added(), page.changed(), page.removed(), page.missing()));
    }

    private static List<PreviewChange> read(PreviewPage page) {
        return PreviewChange.read(page.first(), page.partner(), page.changes(), page.lines());
    }

    private Line line() {
        return new Line(text(), text(), text(), random.nextInt(100 * Line.ONE_PERCENT), date(), date());
    }

    private String text() {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }

    private LocalDate date() {
        return random.nextBoolean() ? null : LocalDate.ofEpochDay(random.nextInt(-20_000, 2_900_000));
    }
}
